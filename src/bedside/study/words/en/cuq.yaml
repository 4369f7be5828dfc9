# The Chatbot Usability Questionnaire, in its published words and order. Don't edit them: scores would no longer compare.
# S. Holmes, A. Moorhead, R. Bond, H. Zheng, V. Coates and M. McTear (2019). Usability testing of a healthcare chatbot:
# Can we use conventional methods to assess conversational user interfaces? ECCE 2019, 207-214.
# doi:10.1145/3335082.3335094. The items are Ulster University's, which allows free use with credit.
credit: >-
  Chatbot Usability Questionnaire (CUQ), Ulster University: Holmes et al. 2019, doi:10.1145/3335082.3335094.
items:
  - The chatbot's personality was realistic and engaging
  - The chatbot seemed too robotic
  - The chatbot was welcoming during initial setup
  - The chatbot seemed very unfriendly
  - The chatbot explained its scope and purpose well
  - The chatbot gave no indication as to its purpose
  - The chatbot was easy to navigate
  - It would be easy to get confused when using the chatbot
  - The chatbot understood me well
  - The chatbot failed to recognise a lot of my inputs
  - Chatbot responses were useful, appropriate and informative
  - Chatbot responses were irrelevant
  - The chatbot coped well with any errors or mistakes
  - The chatbot seemed unable to handle any errors
  - The chatbot was very easy to use
  - The chatbot was very complex
choices: [Strongly disagree, Disagree, Neutral, Agree, Strongly agree]
