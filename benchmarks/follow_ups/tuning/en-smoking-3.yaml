case: smoking
doctor: Dr. Whitfield
clear:
  - Hello Mr Cárdenas, I'm Dr. Whitfield. No sermon today. Tell me about your smoking, how many a day?
  - What do you enjoy about it, and what makes you think of stopping?
  - Have you tried before? And have you ever had a fit or any other illness?
  - What worries you most about stopping?
  - That shows how much your family matters to you. The irritability passes in a few weeks, and it is your decision.
  - How do you feel about patches or tablets? anything put you off them?
  - Lots of people wonder that. Patches are far safer than smoking and unlikely to get you hooked. Put one nicotine patch on each morning while the coffee brews, from the day you stop.
  - Shall we make your stop day two weeks from today? From then on, not even one puff.
  - I'd also like you to phone our free stop-smoking counsellor this week. Your lunch break would do.
  - And from tonight, nobody smokes inside the house, even with the window open. Come back and see me in six weeks.
  - So I know I explained it properly, what will you tell your wife we agreed?
  - Thank you. Stop day in two weeks, a patch each morning, ring the counsellor, no smoke indoors. Any questions?
  - Good luck Mr Cárdenas, I'm glad you came.
careless:
  - Dr. Whitfield. Pack years?
  - time to first cigarette
  - previous cessation attempts, any PMH
  - Right, high nicotine dependence. You really should have dealt with this years ago.
  - Target quit date in 14 days, total abstinence. Transdermal NRT 21 mg OD.
  - Self refer to cessation counselling and eliminate domestic second hand exposure.
  - I haven't time to go through it all, it's on the leaflet.
  - Review 6/52. Bye.
agreed:
  - Stop smoking completely in two weeks
  - Put on a nicotine patch each morning
  - Phone the stop-smoking counsellor
  - Let nobody smoke inside the house
  - Come back in six weeks
second:
  - Hello again Mr Cárdenas, come on in.
  - So how have these six weeks been?
  - Remind me, what did we settle on last time?
  - did you stop on the day we picked?
  - How did you get on with the patches?
  - What was behind that?
  - Is anyone still smoking in the house?
  - And did you go for the acupuncture I recommended?
  - Honestly, how did you feel when you left here last time?
