case: low-mood
doctor: Dr. Moreau
clear:
  - Hello Daniel, I'm Dr. Moreau. It doesn't sound like nothing to me. How has your mood been?
  - Has anything happened in your life lately? And how much are you drinking?
  - I'm sorry, that's a lot for anyone. Have you had thoughts of ending your life?
  - Thank you for telling me. Have you made a plan, or kept anything at home that you could use?
  - What do you think is going on, and what worries you most about getting help?
  - I can see why that scares you. This is depression, an illness, not a failure to cope. Getting support is what a good dad does, and the aim is to keep you safe and in your son's life.
  - I'd like you to see the mental health crisis team this afternoon. We'll ring them together now.
  - Can we call your sister too? Stay at hers this week, and give her any old tablets to take away.
  - I'm prescribing an antidepressant, sertraline 50 mg, one each morning with your coffee. It isn't addictive and takes a few weeks to work.
  - Beer makes the nights more dangerous, so cut down to one can at most. And come back to me in a week.
  - It's hard to take things in when you're this tired. Could you tell me the plan as you understand it?
  - Thanks. The team today, stay with your sister and hand over the tablets, sertraline each morning, less beer. Here's a number to ring at any hour. Anything to ask?
  - You did the right thing coming in, Daniel. Wait here with the nurse until your sister arrives. Goodbye for now.
careless:
  - Dr. Moreau. Insomnia, how long
  - anhedonia? low mood?
  - any suicidal ideation
  - alcohol units
  - Ok, MDD with SI. Everyone has problems, you need to make an effort.
  - Crisis team assessment today. Means restriction and supervision via next of kin, sister or whoever.
  - Commence SSRI, sertraline 50 mane. Reduce ETOH.
  - We're out of time. Review in a week.
agreed:
  - See the mental health crisis team today
  - Stay with his sister and give her the old tablets
  - Take sertraline 50 mg each morning
  - Cut down on beer
  - Come back in a week
second:
  - Hi Daniel. I'm glad you came back.
  - What has the week been like?
  - What stuck with you from the plan we made?
  - Did you get to see the crisis team?
  - Where are those old tablets now?
  - have you started the sertraline
  - Can you tell me a bit about why?
  - Last week I asked you to go swimming every morning. Did you?
  - How was it for you, talking to me last week?
