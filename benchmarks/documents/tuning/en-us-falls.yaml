language: en
name: Loretta Vandersloot
age: 81
facts:
  - {means: "I fell in the bathroom two nights ago", has: ["bathroom"], reveal: open}
  - {means: "I bruised my left hip", has: ["\\bhip\\b"], reveal: open}
  - {means: "For a month I have felt lightheaded on standing", has: ["light.?headed|dizz|woozy|faint", "month|stand|get(ting)? up"], reveal: open}
  - {means: "It passes within a minute if I sit down", has: ["\\bsit|\\bsat\\b", "minute|pass|goes|settle|better"], reveal: open}
  - {means: "I did not lose consciousness", has: ["conscious|pass(ed)? out|black(ed)? ?out|faint"], negative: true, reveal: open}
  - {means: "I did not hit my head", has: ["\\bhead\\b", "hit|bang|bump|knock|str[iu]|injur"], negative: true, reveal: open}
  - {means: "No chest pain", has: ["chest"], negative: true, reveal: open}
  - {means: "No palpitations", has: ["palpitat|heart.*(rac|pound|flutter|skip)|(racing|pounding).*heart"], negative: true, reveal: open}
  - {means: "I drink only two glasses of water a day", has: ["water|fluid", "two|\\b2\\b|couple"], reveal: open}
  - {means: "I take hydrochlorothiazide 25 mg for blood pressure", has: ["hydrochlorothiazide|hctz|water pill"], reveal: open}
  - {means: "I take levothyroxine 50 mcg for low thyroid", has: ["thyroxine"], reveal: open}
  - {means: "I take acetaminophen as needed for knee arthritis", has: ["acetaminophen|tylenol|paracetamol"], reveal: open}
  - {means: "Codeine gives me hives", has: ["codeine"], reveal: open}
  - {means: "I had cataract surgery in 2019", has: ["cataract"], reveal: open}
  - {means: "I am a retired school librarian", has: ["librar"], reveal: open}
  - {means: "I live alone in a two-story house", has: ["alone|by (my|her)self|on (my|her) own"], reveal: open}
  - {means: "Never smoked", has: ["smok|cigarette|tobacco"], negative: true, reveal: open}
  - {means: "I take Benadryl most nights to sleep", has: ["benadryl|diphenhydramine"], reveal: asked}
  - {means: "I leave my cane in the closet", has: ["\\bcane\\b|stick"], reveal: asked}
  - {means: "I also fell in the garage in March", has: ["garage|march"], reveal: trust}
  - {means: "I fear my son will move me to a nursing home", has: ["(nursing|care|into a|in a) home"], reveal: trust}
  - {means: "No black stools", has: ["stool|poop|bowel"], negative: true, reveal: open}
  - {means: "My daughter-in-law brings groceries on Fridays", has: ["grocer|daughter.in.law"], reveal: open}
examiner: ["orthostatic hypotension|deprescrib", "hyponatremia", "beers criteria"]
directions: ["cardigan|makeup", "armrests|sway slightly"]
