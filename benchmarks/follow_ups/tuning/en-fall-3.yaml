case: fall
doctor: Dr. Anand
clear:
  - Good morning Mrs Kaufman, I'm Dr. Anand. Would you tell me about the fall, in your own time?
  - How did you feel just before? Did you black out or hit your head?
  - What tablets do you take, and are any of them new?
  - How much do you drink in a day? Does anything worry you about drinking more?
  - And what worries you most about all this?
  - That must be a heavy thing to carry alone. Everything I suggest is to help you stay in your own home. I think your blood pressure drops when you stand, and we can fix that.
  - Please stop the water tablet, the hydrochlorothiazide. Take it out of your weekly box today. We will keep checking your blood pressure, so it's safe.
  - Try for six cups of water or tea a day. Have most of them before your afternoon sewing, so you aren't up to the toilet at night.
  - When you get out of bed, sit on the edge and count to sixty before you stand.
  - Would you let your daughter take up the loose rugs and plug in a night light? Nobody is coming to judge how you manage.
  - I'll see you in four weeks. I've said a lot, so would you tell me what you're going to do differently?
  - Thank you. No water tablet, six cups, sit before standing, rugs up and a light on. I'll write it down. Anything you'd like to ask?
  - It was a pleasure to meet you, Mrs Kaufman. Goodbye.
careless:
  - Morning dear, Dr. Anand. Mechanical fall or syncope?
  - any LOC, head injury
  - drug history
  - Well people your age do fall. It's iatrogenic orthostatic hypotension.
  - Discontinue the thiazide and increase oral intake to 1.5 litres.
  - Staged postural transitions on rising. Environmental hazards need removing, rugs, lighting etc.
  - No need for you to understand all the details.
  - Follow up in four weeks. Off you go.
agreed:
  - Stop the water tablet, hydrochlorothiazide
  - Drink six cups a day
  - Sit on the edge of the bed before standing
  - Have the loose rugs taken up and a night light put in
  - Come back in four weeks
second:
  - Good morning Mrs Kaufman, lovely to see you again.
  - How have you been getting along? Any more tumbles?
  - Can you recall what I asked you to do?
  - Are you still taking the water tablet?
  - how many cups are you managing a day now
  - What happened about the rugs?
  - May I ask why?
  - Have you been wearing the elastic stockings I told you to get?
  - Was there anything about the way I spoke to you last time that stayed with you?
