case: diabetes
doctor: Dr. Whitlock
clear:
  - Morning Mr Guzmán, I'm Dr. Whitlock. Tell me about this burning, when did it start?
  - Any cuts or blisters on your feet? Have you had a fall at all?
  - What tablets are you on, and what do you drink when you get thirsty?
  - Is there anything you're worried about, with your feet or with changing your treatment?
  - That sounds really frightening, I'm glad you told me. Stronger treatment doesn't cause amputations. High sugar does the damage, so bringing it down is how we protect your legs.
  - You've done a great job with your tablets. The sugar has irritated the nerves in your feet, and your body just needs a bit more help now.
  - I'd like to add one small pill for the sugar, gliclazide, every day with breakfast. If you ever feel shaky or sweaty, eat something sweet and ring us.
  - Juice is full of sugar even when it's natural, so swap those four glasses for plain water.
  - Each night when your socks come off, have a good look at both soles and between the toes, because you might not feel a sore.
  - For the burning, take one gabapentin capsule at bedtime, it calms the nerves so you can sleep. Let's meet again in six weeks. Does that all sound doable?
  - Just so I know I explained it properly, how would you describe the plan to your wife tonight?
  - Thank you. New sugar pill, water instead of juice, look at your feet, bedtime capsule, back in six weeks. I'll write it down. Any questions?
  - Lovely to meet you Mr Guzmán, take care.
careless:
  - Dr. Whitlock. So, feet. How long?
  - paresthesia bilateral? polyuria, polydipsia?
  - meds? are you actually compliant
  - Distal symmetric polyneuropathy secondary to poor glycemic control. That's what happens when diabetics let it slide.
  - Escalating your regimen with a sulfonylurea, gliclazide 30 mg OD. Eliminate fructose-containing beverages.
  - Gabapentin 100 mg qhs for the neuropathic component, plus daily plantar self-inspection.
  - I'm running behind, the pharmacist can go over it.
  - RTC 6 weeks. That's all.
agreed:
  - Take gliclazide every day with breakfast
  - Drink water instead of fruit juice
  - Check both feet every night
  - Take gabapentin at bedtime for the burning
  - Come back in six weeks
second:
  - Hello again Mr Guzmán, come on in and grab a seat.
  - How have the last six weeks treated you? Feet any better?
  - Can you run me through what we settled on last time?
  - Did you manage to get started on the gliclazide?
  - And are you having a look at your soles in the evenings?
  - have u come off the juice
  - What was the reason for that?
  - Have you been wearing the compression stockings I recommended?
  - Be honest, how did you feel walking out of our last appointment?
