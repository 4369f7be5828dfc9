case: dyslipidemia
doctor: Dr. Haile
clear:
  - Hello Mr Salcedo, I'm Dr. Haile. Thanks for coming in. How have you been feeling, any tightness in the chest?
  - What brings it on? does it ever come at rest?
  - Has anyone in your family had heart trouble? And do you smoke?
  - Lots of people find tablets hard to keep up with, and I won't judge. Does anything worry you about cholesterol tablets?
  - And is there anything else on your mind, about work or your family?
  - That's a lot to have kept to yourself. Liver damage is rare and I'll check your liver with a blood test. And treating your heart early is your best chance of keeping your job.
  - Please take atorvastatin 80 mg, one tablet every night with dinner when you get in from your shift. It prevents heart attacks.
  - I want you to see a heart specialist within two weeks. Stay off the bus until the tests, it's temporary and I'll give you sick leave. If the tightness comes at rest, call an ambulance.
  - Could you stop smoking, starting this Sunday? We can help with patches.
  - At the lunch stall, swap the fried food for grilled chicken or beans with salad. I'll see you in eight weeks.
  - To be sure I was clear, can you run me through what you'll do?
  - Thank you. The tablet every night, the heart specialist, no bus for now, no cigarettes, less fried food. Questions?
  - Take care Mr Salcedo.
careless:
  - Hi, Dr. Haile. Lipids, yes? any exertional angina
  - FHx of premature CAD?
  - smoker? compliant with meds?
  - Probable heterozygous FH with stable angina. You've let this go far too long.
  - High intensity statin, atorva 80 nocte. Cardiology referral for ischaemia workup, unfit for vocational driving meanwhile.
  - Tobacco cessation and restrict saturated lipids.
  - It's not up for discussion.
  - Repeat panel and review in 8 weeks. That's it.
agreed:
  - Take atorvastatin 80 mg every night
  - See a heart specialist
  - Not drive the bus until the tests
  - Stop smoking
  - Eat less fried food
  - Come back in eight weeks
second:
  - Morning Mr Salcedo, thanks for coming back.
  - How have things gone over the last two months?
  - Talk me through what we decided at your first visit.
  - Have you been taking the atorvastatin at night?
  - did you make it to the heart specialist
  - What was the reason?
  - What are you having for lunch these days?
  - I told you to buy fish oil capsules, didn't I? Are you taking them?
  - Did you feel listened to last time?
