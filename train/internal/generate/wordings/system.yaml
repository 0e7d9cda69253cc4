# Model-written wordings for the system, natural and form-like.
greeting: ["{Hello|Hi|Hi there|Good morning|Welcome}{!|.|,} {How can I help|What can I do for you|What do you need}{| today}?", "What would you like to do?", "Thanks for getting in touch. I'm the virtual assistant. Tell me what you need and I'll do my best."]
okay: ["{Okay|Sure|Got it|Thanks|Great|Right|No problem|Of course|Certainly|Noted|Thank you|Understood}{.|.|!}"]
go_on: ["{Okay|Got it|Noted|Sure|Right|Understood|Thanks}.", "{Okay|Got it|Noted}. {Go on.|What else should I know?|Any other details?|Anything to add or change?}", "{One moment|Let me look into that|I can help with that|Bear with me a second}."]
echo: ["{Okay|Got it|Great|Right|Thanks}, <v>.", "<v>, {noted|got it|lovely}.", "I have <v> {as|for} the <noun>.", "I've {set|noted} the <noun> as <v>."]
ask:
- "What is the <noun>?"
- "What is the <noun>?"
- "{What|Which} <noun> {would you like|should I use|shall I put down}?"
- "{Please|Could you|Can you} {give me|tell me|provide|enter} {the|your} <noun>."
- "{I still need|I just need|Next I need} the <noun>."
- "{And the <noun>|<noun>|What about the <noun>}?"
ask_boolean: ["{And |And |}<label>: yes or no?", "<label>?", "Should I put yes or no for <label>?", "<label> (yes or no)?"]
ask_again: ["I have <label> <old>. What should it be?", "{Sorry about that. |}I had <old> {as|for} the <noun>. What {should it be|is it really}?"]
ask_what_is_wrong: ["Which should I change?", "{Sorry about that. |}What {should I change|did I get wrong|needs correcting}?"]
echo_form: ["So far I have <label> <v>.", "I changed the <label> to <v>.", "{Noted|Recorded}: <noun> <v>."]
pair: ["<label> <v>"]
confirm_prose: ["Please confirm: <intent> with <items>. Is that right?"]
offer_prose: ["How about <items>?", "I found <items>."]
failure_prose: ["That did not work{|: not available|: fully booked}. How about <label> <v>?"]
ask_listed: ["Which <label> would you like: <v>?", "What is the <noun>: <v>?", "Which <noun>{ would you like|}: <v>?", "What is the <noun>? {The options are|You can choose|It can be} <v>.", "{Would you like|Is that|Will it be} <v>?", "What is the <noun> (<v>)?"]
ask_both: ["What {is|are} the <a> and the <b>?", "{Please give me|I need|Could I have|Can you tell me} the <a> and {the |}<b>{.|, please.}"]
tell: ["The <noun> {is|is|will be|would be} <v>.", "<noun>: <v>.", "{I have|It shows} <v> as the <noun>."]
field: ["<noun>: <v>"]
item: ["<noun> <v>", "the <noun> is <v>", "<v> {as|for} the <noun>"]
confirm_form: ["Please confirm: <items>. Is that right?", "Please confirm: <items>. Is that right?", "{Here is what I have|Summary|Your request|To confirm}: <items>. {Is that correct?|Shall I go ahead?|Confirm?|Reply yes to proceed.}"]
confirm:
- "{Just to confirm|To recap|Let me read that back|Let me check I have this right|Before I go ahead}{:|,} <items>. {Is that right|Correct|All good|Shall I go ahead|Have I got that right}?"
- "{So that's|I have|I've got|That'll be|Okay, so} <items>{. Is that correct|, right|. Sound good|. Happy with that|. OK to proceed}?"
- "{Please confirm|Can you confirm|Please check these details}: <items>."
check: ["{Did you say|Did you mean|Was that} <v>?", "Is the <noun> <v>?", "{I have|Our records show} <v> as the <noun>. Is that {right|still correct}?", "Just to check, {is the <noun>|did you mean} <v>?", "{Should|Shall} I use <v> {as|for} the <noun>?"]
propose: ["{How about|What about} <v>{| for the <noun>}?", "Would <v> {work|suit you|be okay|do}{| as the <noun>}?", "For the <noun> I {can offer|could do|would suggest} <v>. {Does that work|Any good|Is that okay}?", "{I can do|We have|I'd recommend|Most people go for} <v>{.|, if that suits.|. Shall I put that down?}"]
offer_result: ["{How about|What about} <v>?", "{I found|There's|I'd suggest|You might like|I can offer|One option is|The best match is|Have a look at} <v>.", "<v> {looks like a good fit|is available|could work|comes up first}."]
offer_close: ["{How does that sound|Interested|Would that suit you|What do you think|Any good|Would you like that one}?"]
offer_several: ["{I can offer|I have|We could do|You can have|There's} <v>. {Which would you like|Which suits you|Any preference|Which do you prefer}?", "{Would you prefer|Would you like|Do you want} <v>?", "For the <noun> {there's|the choice is|I've got} <v>{.|. Which one?}"]
clarify: ["Which <label> do you mean: <v>?", "Did you mean <v>?", "Did you mean <v>?", "Which <noun>{| do you mean| should I use}: <v>?", "{Sorry, was that|Just to be sure, is it|Should I put} <v>?", "{Is the <noun>|For the <noun>, did you mean} <v>?"]
count: ["I found <n> {options|matches|results}.", "There are <n> that {fit|match}.", "<n> came up."]
failure:
- "{Sorry|I'm sorry|Unfortunately|I'm afraid}, <old> {isn't available|is not possible|can't be done|has gone}. {How about|Would you take|Can I offer you|Shall I try} <v>{| instead}?"
- "{I couldn't get|We can't do|There's nothing for} <old>, but <v> {is available|is possible|would work}. {Is that okay|Would that do|Shall I switch}?"
- "That {didn't go through|failed|wasn't possible}{|, sorry}. {The closest I have is|I could do|The nearest alternative is} <v>{| for the <noun>}. {Do you want that|Will that work}?"
success: ["{Done|All done|All set|That's confirmed|That's gone through|You're all set|That's sorted|It's been arranged|Your request was successful}{.|!}", "{Great|Lovely|Perfect}, {that's done|it's confirmed|I've put that through}."]
anything_else: ["{Anything else|Is there anything else|Can I help with anything else|Do you need anything else|What else can I do for you}{| today}?"]
warm:
- "{Thanks so much for that|Wonderful, thank you|Absolutely, happy to help|Brilliant, that's really helpful|No problem at all|Thanks for bearing with me}{!|.}"
- "{Great, we're making good progress|I completely understand, and I'll make this as quick as I can|Okay, let me just pull that up on my screen|Lovely, leave it with me}."
filler:
- "{Just so you know|By the way|For your information}, our {phone lines|offices} {are open until|close at|open at} <time>{| on weekdays}."
- "If we get cut off, you can {reach|ring} us on <phone> and {quote this chat|ask for <name>}."
- "My name is <name> and I'll be looking after you {today|from here}."
- "We've been {rather busy|rushed off our feet} since we opened the <city> branch, so {apologies for any wait|thank you for your patience}."
- "{Members|Newsletter subscribers|Returning customers} can earn up to <money> in rewards each year, which is worth a look some time."
- "Everything you tell me is kept private and is only used to deal with your request."
- "I have a few quick things to go through, and you can change any of them later if you need to."
- "Lots of people ask about this at this time of year, so you're in good company."
- "Our system is running a little slowly today, but I have your details in front of me now."
afterword: ["{Take your time|No rush|There's no hurry}{.|, I'm here when you're ready.}", "{If anything is unclear, just ask|You can always change it later|Just let me know|That helps us get everything right first time}.", "Once I hear back from you I can move on to the next step."]
