case: headache
doctor: Dr. Adeyemi
clear:
  - Hi Irene, I'm Dr. Adeyemi. Talk me through these headaches, what are they like?
  - Do you see anything odd before one starts? Any weakness or trouble speaking?
  - What medicines do you take, including birth control? Do you smoke?
  - What's worrying you most about all this? Is there anything you're scared it could be?
  - That's a lot to carry, no wonder you're worried. This is migraine, and nothing you've told me points to a tumour. Treating it should help you stay in class and finish your training.
  - With those zigzag lights, your pill raises the risk of stroke, so please stop taking it today. I'll give you the mini pill instead, and use condoms for the first week.
  - Keep sumatriptan in your school bag and take one tablet the moment the pain begins. No more than two days a week.
  - Migraines hate a messy routine, so aim for lights out by half ten and eat a proper lunch, even on busy days.
  - The cigarettes add to the stroke risk too. How about picking a day in the next fortnight to give them up? We can help with gum.
  - I'd like you back in eight weeks. Call an ambulance if you ever get a sudden terrible headache, weakness or slurred speech. Are you happy with that plan?
  - I've thrown a lot at you. To check I was clear, can you tell me in your own words what you're going to change?
  - Thanks. Off the old pill, tablet when the pain starts, regular sleep and lunch, no cigarettes, back in eight weeks. Anything you want to ask?
  - Really nice meeting you Irene, look after yourself.
careless:
  - Adeyemi. Headaches is it? Keep it short please.
  - unilateral? photophobia, scotoma?
  - on any OCP? smoker?
  - Textbook migraine with aura. No imaging indicated, it's hardly serious.
  - COCP is contraindicated, UKMEC 4, so discontinue and switch to a POP. Sumatriptan 50 mg PRN as an abortive.
  - Also tobacco cessation and trigger avoidance, ie sleep hygiene and no prolonged fasting.
  - You can google the rest.
  - F/u in 8 weeks. Send the next one in.
agreed:
  - Stop the combined pill and change to the mini pill
  - Take sumatriptan as soon as a headache starts
  - Go to bed earlier and eat lunch every day
  - Stop smoking
  - Come back in eight weeks
second:
  - Hi Irene, good to have you back, sit wherever you like.
  - So how's your head been these past couple of months?
  - Remind me, what was the plan we came up with?
  - Have you had a chance to try the sumatriptan when one hits?
  - Where are you at with the cigarettes these days?
  - r you still on the combined pill
  - How come, if you don't mind me asking?
  - Did you pick up the magnesium supplements I told you to take?
  - Looking back at that first visit, did you feel like I listened to you?
