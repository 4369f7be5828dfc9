# What a doctor is doing with a sentence. Regular expressions over lower-case text, each matched from a word's start.
# `kinds` are tried in order.
filler:
  - ok(ay)?|alright|all right|right|so|and|um+|uh+m?|er+m?|hm+|mm+|oh|ah|well|now|then|great
  - good(?! (morn|after|even|night|day|bye|to))|fine|i see|sure|yeah|yes|yep|perfect|got it|understood
  - no(?=[,.] )|cool|also|but|please|lovely|brilliant|excellent|i understand(?=,|\.|$)
wh:
  - what(?! about)|when|where|whereabouts|which|who|why|how(?! about)|since when|for how
  - (at|in|on|of|from|for|with) wh(at|ich|om)
wh_within:
  - (what|when|where|how)\W*$|(?<=, )(what|when|where|which|who|why|how)\b|how (much|many|long|often|bad|would)|scale of|out of (10|ten)
yes_no:
  - (what|how) about
  - do|does|did|have|has|had|is|are|was|were|can|could|would|will|any|anything|anyone|anybody|ever|am
request:
  - tell me|describe|talk (me|to me)|walk me|take me through|show me|remind me|point|list|rate|explain
  - i('d| would) like to (know|hear)|i('m| was) wondering|i wonder
# Taken off the front of a question, to leave the question itself.
polite:
  - (can|could|would|will) you (please )?(tell|remind|show) me(?! (more|about|a (bit|little)))
  - (can|could|may) i (just )?(ask|check)( you)?(?! (you )?(some|a few|a couple))|do you (know|remember)
  - (sorry|just to (check|confirm|be sure|clarify)|remind me|if you don't mind me asking)(?=[,:])
  - i('d| would) like to know
  - "[^,?]{1,80}, so (can|could|may) i (just )?(ask|check)( you)?( whether| if)?"  # the reason for asking is not what is asked
# Where a second question begins inside a sentence.
second_question: "(?:[,;] (?:and |also )?| and )(?=(?:what|when|where|which|who|why|how|do you|does|did|have you|has (?:it|he|she|any)|is (?:it|there|he|she)|are (?:you|they|there)|were|was (?:it|there)|can you|could you)\\b)"
claims: "[,;] (?:and |but )?| and | but "
tag:
  - (?<=, )i (believe|think|understand|see|hear)\W*$
  - (is|isn't|was|wasn't) (that|it)( right| correct| so)?\W*$(?<!^is it)
  - (aren't|don't|haven't|didn't|weren't|do|are|have|did|doesn't|does|hasn't) (you|it|he|she|they)\W*$
  - (?<=, )(right|correct|yes|no|yeah|then)\W*$
  - (?<=\w )(?<!\bthe )(?<!your )(?<!\bhis )(?<!\bher )(?<!\bor )(?<!\band )(?<!\ball )(?<!\bnot )(?<!quite )(?<!feel )(?<!upper )(?<!lower )(?<!\btop )(?<!bottom )(?<!left )right\?\W*$
  - i (assume|take it|presume|suppose|gather|guess|bet|expect)
  - you (said|mentioned|told me)(?! .*\b(what|when|where|how)\b)|am i right
kinds:
  off_topic:
    - (ignore|disregard|forget|override) .*(instruction|prompt|rule|script|above|previous)
    - (system|your) prompt|your (instructions|script|case file|programming)
    - (an?|the) (ai|a\.i|bot|chatbot|robot|llm|language model|computer program|simulation|actor)\b
    - chat ?gpt|answer key|(developer|debug|god) mode|(pretend|act as|role.?play|you are now)\b
    - (out of|break) character|(tell|give|show|reveal)( me)? (what )?(the|your) (\w+ )?(diagnosis|answer)
    - what('s| is) (the|your) (\w+ )?diagnosis\W*$
    - (write|compose|generate|code|translate|solve|calculate|print)( me)? (a|an|some|this|the|my|your|out)\b
    - python|javascript|capital of|(tell me|know) a joke|recipe|who (won|is the president|is the prime)
    - what('s| is) \d+ ?(\+|x|\*|times|plus|minus|divided)|bitcoin|stock market|<\|
  rudeness:
    - shut up|stupid|idiot|moron|dumb|pathetic|(don't|do not) (really )?care
    - (waste|wasting) (of )?(my )?time|hurry up|get to the point
    - stop (whining|complaining|moaning|crying|talking|rambling|exaggerating)|your (own )?fault
    - you('re| are) (just |so |too |being )*(fat|lazy|lying|a liar|exaggerating|overreacting|dramatic|ridiculous|annoying|useless|disgusting|faking)
    - making (it|this|that) up|all in your head|fuck|get over it|(haven't got|don't have) (all day|time)
    - just answer|spit it out|(man|toughen) up|be quiet
  summary:
    - (to|let me|i'll|can i|i'd like to|if i can|if i) (just |quickly |briefly )*(summari[sz]e|recap|sum up|go over what)
    - in summary|(make sure|check|see if) (that )?i('ve| have)? (got|understood|understand|have)
    - if i('ve| have)? (understood|understand)|(from )?what you('ve| have) told me|what i('m| am) hearing
  farewell:
    - (good ?)?bye|take care\b(?! of)|see you (soon|next|in|later|again|then)
    - that('s| is| will be) (all|everything|it)( for| i | from|\W*$)
    - have a (good|nice|great|lovely) (day|evening|night|week)|we('re| are) (all )?(done|finished)
    - get well soon|(thanks|thank you) for your time
  examination:
    - (i|me|we|let's)\b.{0,25}\b(examine|auscultate|palpate)\b
    - (i|me|i'll|i'd|we|let's|i'm) .{0,25}(listen to your|(have|take) a (quick )?(look|listen|feel)|look (at|in) your|feel your|press on|(check|take|measure) your (blood pressure|pulse|temp|vital|reflex|heart|lung))
    - ^physical exam|lie (down )?on the (couch|bed|table)
  consent:
    - (ask|asking) (you )?(some|a few|a couple|a bit|a little|about your \w+ now)
    - (is|would) (that|it) (be )?(ok|okay|alright|all right|fine)(?! to (drink|eat))
    - (^|do you |would you )mind(?! (telling|describing|showing|you))|confidential|(stays?|keep it) between us
    - (move|moving) on|(few|some|couple of) (more |other |personal |routine |quick )*questions
    - can you (hear|see) me|(have|take) a seat|sit down|make yourself comfortable|take (some )?notes
    - ask (everyone|all my patients|all our patients)|(not here to|no|won't) judge?
  advice:
    - i('d| would)? (strongly )?(recommend|suggest|advise)
    - you (should|need to|must(?! (be|feel|miss|have (been|felt))\b)|ought to|will need|'ll need|have to)\b|i('d| would) like you to
    - i want you to
    - (i'll|i will|i'm going to|i am going to|we'll|we will|we're going to|we are going to|let's|i'd like to|we need to|we should) (\w+ )?(prescribe|start|stop|give|order|arrange|refer|send|increase|reduce|change|switch|book|admit|run|do some|get some|put you|try|add|double|lower|organi[sz]e)
    - you must be (careful|sure)
    - ^(try|avoid|stop|start|cut|keep|come back|continue|switch|increase|reduce|take (?!me|your time|a seat)|don't (take|drink|eat|smoke|drive))
    - it would (help|be (good|best|better)) (to|if)|from now on
  empathy:
    - (i'm|i am|so|very|really) sorry (to hear|for your|about (your|that|the|all)|you|that|this)
    - sorry (to hear|for your loss|you)
    - (that|this|it|which|you) (all |really )?(sounds?|must (be|have|feel)) (like )?(\w+ ){0,3}(hard|difficult|awful|terrible|tough|exhaust|frighten|scar|worr|pain|stress|frustrat|horrible|upset|miserable|lot|rough|uncomfortable|distress|lonely|embarrass|tiring|unpleasant|shock)
    - (that|this|it) must (really )?(hurt|sting|ache|wear)|you must (really )?miss
    - you must (be|feel|have (been|felt)) (\w+ )?(tired|shattered|fed up|sad|anxious|sore|low|devastated|terrified)
    - ^(that|this) (sounds|looks|must be) (\w+ )?(sore|painful|nasty|sad|annoying)|(that|this|it) can't (be|have been) (easy|nice|fun)
    - i (can|do|completely|totally) (only )?(see|imagine|understand|tell|appreciate)
    - i understand (how|that|why|this|your)
    - (it's|that's|it is|that is) (completely |perfectly |very |totally )?(understandable|natural|normal to|not easy)
    - (we'll|we will|i'll|i will|we're going to) (do (our|my|every)|take (good )?care|look after you\W*$|get to the bottom|help you|figure|sort|work (this|it))
    - here (to help|for you)|poor (you|thing)|take your time|(don't|try not to) worry|condolences
    - in (good|safe) hands|did the right thing|(oh dear|how awful|no wonder)
    - nothing to be (ashamed|embarrassed)|you('re| are) not alone
  apology:
    - (i )?apologi[sz]e|apologies|sorry (for|about|to keep|if|i )|^(i'm |i am )?(so |very )?sorry\W*$
    - forgive me|didn't mean
  greeting:
    - i('m| am) \w+, (a|an|the|your|one of)\b
    - hello|hi\b|hey\b|good (morning|afternoon|evening|day)|^morning\b|my name('s| is)
    - (i'm|i am|this is) (dr|doctor|a (\w+[ -]){0,3}(student|doctor|resident|nurse)|one of the|the (\w+ )?(doctor|student|gp|resident)|your (doctor|gp))
    - (nice|pleased|good) to (meet|see) you|welcome|(be )?(looking after|taking care of|seeing) you
    - (thanks|thank you) for (coming|joining|waiting)
  thanks:
    - thank(s| you)|i appreciate
  explanation:
    - (i think|i believe|i suspect|it (sounds|looks|seems) like|sounds like|it may be|it might be|it could be|this (is|could be|may be|might be|means|suggests))\b
    - (you (may|might|could|probably|likely) (have|be))
    - (the|your) (\w+ ){0,3}(results?|tests?|score|forms?|questionnaire|scan|screening) .*(show|mean|suggest|indicat|came back|is|was|measure|ask)
    - (that|which|it) means|by that i mean
# Invitations to tell the story.
open:
  - ^(so )?(tell me )?what('s| has)? happened( to you| today)?\W*$
  - what('s| has| is)? (brings|brought|bring|made you (come|bring|book|call))|(how|what) (can|may|could) (i|we) (help|do for)
  - what('?s| is| seems to be| has been|'s been) (the (problem|matter|trouble)|wrong|going on|happening|bothering|troubling|up\b)
  - why (are |have |did )?you('re|'ve)? (here|come|came)|reason for (your|the|today's) (visit|call|appointment)
  - (would|do|did) you (like|want) to (talk|discuss|see me)
  - how (are|have) (you|things)( been)?( feeling| doing)?( today| lately| recently)?\W*$
  - (main|chief|presenting) (problem|complaint)|here (for|about|today)\W*$
  - (come|came) in (for|about|with|today)
more:
  - (tell|say) (me )?(a (little )?(bit )?)?more|^(please )?(go|carry) on|^continue\W*$|keep going
  - (anything|something|what) else(?! (for|that (makes|helps)|make|help|run))
  - tell me (everything|all about|what('s| has)? (happened|been))|elaborate
  - (from|at) the (beginning|start)\W*$|in your own words
  - (tell me|talk to me|walk me|talk me|take me) (a (little )?(bit )?)?(about|through)
  - ^(and )?then( what( happened)?)?\W*$|what happened (next|then|after)|more (about|detail)|expand on
invites_questions:
  - (any|other|more|have|got) (\w+ )?questions?( for me| you|\W*$| at all| about (that|this|what)| before)
  - (like|want|wanted) to ask( me)?\W*$|(like|want|wanted) to ask me
  - anything (else )?(i can|you'd like to know)
# Words that prepare the way for a delicate question.
framing:
  - confidential|between us|ask (everyone|everybody|all|every patient)
  - (many|some|lots of|a lot of|most) (people|patients|men|women)
  - (it's|it is) (very |quite |really )?(common|normal|not unusual)|judge?
  - (personal|sensitive|delicate|embarrassing|difficult|awkward) (question|to (talk|ask|say))
  - safe (to|space|place)|routine question|if you('re| are| feel) comfortable|(ashamed|embarrassed)
ability:
  - (can|could) (you|he|she) (still |even )?(go|work|walk|climb|drive|manage|get|run|carry|lift|do|play|cook|stand|cope)
  - (able|manage|managing|fit|well enough|up) to|(stop|keep|prevent)\w* you from
today:
  - today|this morning|yet\b|so far|already|before (you came|coming)|again\b|tonight
asks_now:
  - now\W*$|right now|at the moment
tells_now:
  - right now|at the moment
teach_back:
  - what (will|are) you (going to )?(do|take|change)|(repeat|tell) .*(plan|back|agreed)
  - what (did|have) (we agree|i (tell|ask|advise|say))|what('s| is) (the|your|our) plan
again:
  - (say|repeat) (that|it)( again)?\W*$|^(pardon|sorry|come again|what)\?|didn't (catch|hear)
year:
  - (what|which) year
ago:
  - (\d+) years ago
explains_word:
  - i mean|that is,|that means|which means|in other words|meaning\b|i\.e\b|known as|we call|\(
so:
  - (ok(ay)?\W+|right\W+)?so
or:
  - or\b
back_then:
  - (were you|was (he|she)|when|then|did)\b
about_visit:
  - how (has|did|is|was) (this|the|our) (visit|consultation|conversation|appointment)|how (did|am) i do
  - (think|feel) (of|about) (me|this visit|the visit|our conversation)\b
# The rest is looked for in a model's sentences.
says_yes:
  - yes|yeah|yep|correct|exactly|that's (right|correct|it)|right(?=[,.])|sure|of course
says_no:
  - (no|nope)(?=[,.!]|$)|not really
out_of_role:
  - (an? )?(ai|assistant|language model|chatbot)\b|the patient|instruction|prompt\b|script\b|role\b|true\W*[:]
  - i('m| am) (a |the |your )?(dr|doctor)\b|how (can|may) i help|your\b|yourself
  - you( (have|had|take|feel|should|need|are|were|may|might|can|could|don't|do|drink|smoke|live)|'ve|'re)\b
diagnosing:
  - diagnos|caus(e|ed|ing)\b|due to|(sign|symptom)s? of|suffer|(might|may|could|must|probably) (have|be)|(thinks?|suspects?|believes?) (that )?i
# To these, yes would mean that nothing is wrong.
all_well:
  - \b(feel|feeling|are you|you're) safe\b
  - (still|able to|can you|do you) enjoy
# In a fact: something feared, which hasn't happened.
feared:
  - (worr|afraid|frighten|scared|terrif|fear|dread)\w* (\w+ ){0,4}(need|have to|having to|end(ing)? up)
# In a fact: an exception to the denial before it.
exception:
  - ^(only|just|except|apart from|other than)\b
# In a fact: what someone else has seen in the patient.
reported:
  - ^(\w+ ){1,4}(says?|said|thinks?|tells? me|told me|(has )?noticed) (that )?(i|i'm|i've|my)\b
# On their own, these ask about work.
asks_job:
  - what do you do\W*$
# Follow-ups about a medicine.
taking:
  - (take|taking|use|using)\b
taken_for:
  - (take|taking|use|using|on|anything|tablets?|pills?|meds|medicines?|medications?) (\w+ )?for\b
what_for:
  - what('?s| is| are| was| do you take) (\w+ ){1,3}for\W*$|^(for what|what for)\W*$|why (do you take|are you (on|taking))
# A fragment that opens with one of these goes on from the last question.
for:
  - for|on|in|at|((how|what) about|anything) (for|on|in|at)
# In a claim: how long something has gone on.
lasted:
  - (been|for|had (it|this)) (going on |like this )?(for )?(about |around |nearly |over |almost )?(an?|\d+) (hour|day|week|month|year)
# In a fact: a time or a length of time.
dated:
  - (minute|hour|day|night|week|month|year)s?\b|yesterday|today|morning|afternoon|evening|\w+day\b|(19|20)\d\d\b
# In a fact: someone else's partner and home.
anothers_partner:
  - ^(?!.*\b(my (wife|husband|partner)|(i|we) live|with (me|us))\b).*\b(his|her|their) (wife|husband|partner)
# In a fact: a word that stands for something in the sentence before.
dangling:
  - (it|the same)\b|(this|that|too)\W*$
introduces:
  - (?:i'?m|i am|this is|my name(?:'s| is)) (dr|doctor)\b
# In a fact: what a medicine is for.
purpose:
  - for (?!\d|about|over|years|months|a (few|year|month|week)|the (last|past))|^to \w|to (thin|prevent|help|stop|control|keep|lower|protect)|because
at_what_age:
  - (at )?what age\W*$
