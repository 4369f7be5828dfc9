# For telling a student's name from other words. All in lower case, with no accents.

# Regular expressions: what comes before a name.
says_name: >-
  my (?:first |full |last )?name(?:'?s| is)|my surname is|the name's|i'?m called|i am called|i go by|^name is
may_say_name: >-
  i'?m|i am|call me|(?:hello|hi|hey|morning|afternoon|evening)\W+(?:this is|it'?s)|this is(?= (?:dr|doctor)\b)
role: >-
  (?:(?:a|the|your) )?(?:(?:medical|med|junior|student|trainee) )*(?:student|nurse)(?: doctor)?|student(?= d)
date: >-
  (?:in|since|last|next|this|of|until|till|early|late|mid|around|during|\d+(?:st|nd|rd|th)?)

# Words.
doctors: dr doctor doc prof professor nurse
titles: mr mrs ms miss mx sir madam
abbreviations: dr prof mr mrs ms mx
particles: van von der den bin bint ibn al el da di du dos le mac st
greetings: hello hi hey thanks you goodbye bye morning afternoon evening dear cheers regards
determiners: the a my your his her our their another any no which
months: april may june august march
# In an account's name, but no one's.
generic: student user admin test guest teacher medical med md phd jr sr
# After a name, and seldom after the same word in its ordinary sense.
after_name: here speaking said says asked asks told thinks thought and is was has had
# After the name in an introduction.
after_introduction: and a an the one your from i im how what nice pleased good can could may here today by with but so
# Names that are also words of a consultation. They are replaced only where they stand as a name does.
ordinary: >-
  will may white black brown green gray grey young long short little small strong good best day night hope grace joy
  faith mark bill pat sue rob jack drew grant chase frank rich art ray dawn rose april june august march summer autumn
  winter spring cook baker smart hall hill wood woods stone field park king price bell ball bath cross hand head foot
  back blood burns burn sharp swift quick rush hunt lane street house home church love child man west east north
  south case page read rice bean berry cherry olive ginger honey candy amber ruby sunny rain snow frost chip
  miles weeks moon sun wall walker driver nurse farmer singer major senior low lamb fish bird fox bush waters banks
  chance cash bond hardy manual earnest patience mercy precious max don do an he so no to go on in at or oh ah ha
  my me you her him can son soon sing song ever even more much well still just hung tan pain parent
# Never the name in "I'm ...".
not_names: >-
  sorry afraid glad happy sad fine good well ok okay alright sure unsure not no just also still only really very so too
  quite pretty almost nearly always never actually currently definitely truly terribly now here there back new done ready
  late busy curious aware able unable about all at in on of off to up out with for from by as if when or but that this it
  is was be am are his her their our my you me we they he she any some gonna going doing trying using worried concerned
  confused interested pleased surprised finished tired lost stuck impressed satisfied disappointed excited delighted
  bored scared frustrated annoyed convinced supposed allowed qualified based called married certain positive hopeful
  grateful thankful nervous serious right wrong clear unclear sick ill hungry thirsty allergic diabetic pregnant free
  first second third fourth fifth final year part student medical doctor nurse resident intern trainee junior
  tomorrow later anytime immediately straight again whenever anything whatever please after before who
  english spanish british american irish scottish indian chinese mexican catholic muslim jewish
  retired divorced widowed single skeptical sceptical comfortable uncomfortable confident keen eager used
  familiar unfamiliar old older shy slow bad better great neutral
  gp milk sauce products allergy beans
