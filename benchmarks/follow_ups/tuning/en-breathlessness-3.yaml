case: breathlessness
doctor: Dr. Kowalski
clear:
  - Morning Mr Mamani, I'm Dr. Kowalski. When did the breathing trouble start, and how far can you walk now?
  - Any blood in the phlegm or weight loss?
  - Do you smoke? how would you feel about stopping?
  - What worries you most about this?
  - Anyone would be frightened by that. I think smoke and dust have narrowed your airways, and treatment will help you breathe. I'll order a chest X-ray and a blowing test to be sure.
  - Does anything worry you about using an inhaler, or about exercise?
  - I'm glad you said. Inhalers aren't addictive and this one is safe for your heart. Getting a bit puffed doesn't harm the lungs, it makes you stronger.
  - The biggest thing is to stop smoking. It's never too late. Shall we say from next Monday, with patches to help?
  - Use the tiotropium inhaler once every morning, when you take your losartan at breakfast.
  - Walk for twenty minutes each day after you close the workshop. And get your flu jab from the nurse this month.
  - We'll meet in eight weeks. Just to check I made sense, what are you going to do between now and then?
  - Thanks. No cigarettes, morning inhaler, daily walk, flu jab. Anything I've missed?
  - All the best Mr Mamani, see you soon.
careless:
  - Kowalski, one of the doctors. Duration of dyspnoea?
  - haemoptysis, orthopnoea
  - smoker?
  - Well there you are, self inflicted. Likely COPD. CXR and spirometry.
  - Smoking cessation is mandatory. Starting a LAMA, tiotropium inh OD.
  - Daily aerobic reconditioning, plus influenza immunisation.
  - The pharmacist can answer questions, I'm running behind.
  - Eight weeks. Next please.
agreed:
  - Stop smoking
  - Use the tiotropium inhaler every morning
  - Walk every day
  - Get the flu vaccine
  - The doctor will order a chest X-ray and a breathing test
  - Come back in eight weeks
second:
  - Mr Mamani, welcome back. Have a seat.
  - How's the chest been since I saw you?
  - What were the things you were going to try?
  - where are you at with the cigarettes
  - Are you using the inhaler each morning?
  - And the walks?
  - How come?
  - Did you finish the steroid tablets I gave you?
  - Did I explain things well enough last time?
