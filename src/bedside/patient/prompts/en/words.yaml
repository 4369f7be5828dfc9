# The closed classes of words that code needs, to compare two sentences. Lower case, with no accents.
small: >-
  a about after again all also am an and any anything are around as at be been before being but by can could did do
  doctor does for from get gets got had has have having he he's her here him his how i i'd i'll i'm i've if in into is
  it it's its just me my now of oh ok okay on or our out over really she she's so some than that that's the their them
  then there there's these they this those to too uh um up us very was we well were what when where which while who
  why will with would yeah yes you you're you've your
negators: >-
  no not never none nothing nobody neither nor without nil denies deny denied negative nope cannot non don't doesn't
  didn't haven't hasn't hadn't isn't aren't wasn't weren't can't couldn't won't wouldn't nkda absent negatives
  painless afebrile
# Beside a negator, these make a label that denies its whole list: "Not present:".
present: present pertinent relevant important symptoms patient
contrasts: but although though except whereas
joiners: and or
assent: yes yeah yep correct exactly
question: what when where whereabouts which who why how
# How a ticked and an empty box are read out.
ticks: [yes, no]
sides: {left: left, right: right}
# These are other words too. Each is a side only after one of `determiners`, or before a word that is not small.
unsure_sides: left right
determiners: the my your his her their its
units: {minute: minute minutes min, hour: hour hours h hrs, day: day days d, week: week weeks wk wks, month: month
  months mo, year: year years yr yrs y, mg: mg milligrams, mcg: mcg micrograms ug μg, g: g grams, ml: ml, kg: kg kilos
  kilo, lb: lb lbs pounds, stone: stone}
numbers: {zero: 0, one: 1, once: 1, two: 2, twice: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
  ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
  nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
  hundred: 100, thousand: 1000}
number_joiner: and
one: a an
