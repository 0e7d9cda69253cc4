# Model-written wordings with which a user reacts, changes topic or says nothing useful.
affirm:
- "{yes|yes|yeah|yep|yup|ok|okay|correct|right|sure|y}"
- "{yes|yeah|yep}{,|} {that's {right|correct|it|fine|perfect}|all good|please|go ahead|thanks|exactly|do it}"
- "{that's|that is|it's|all} {right|correct|fine|good}"
- "{looks|sounds|seems} {good|right|fine|great}{| to me}"
- "{perfect|spot on|exactly|confirmed|confirm|you got it|bang on|lovely|great}{|, thanks|, go ahead}"
- "{go ahead|go for it|please do|let's do it|put it through|do it}"
- "{no changes|nothing to change|no mistakes there|can't see anything wrong|no problem}, {go ahead|that's fine|all correct}"
affirm_fact: ["{yes|yeah|yep|correct|right|exactly|mhm}", "{yes|yeah|yep}, {that's {it|right|the one}|you got it|that one}", "{that's the one|that's it|that's right|it is|you heard right}"]
affirm_and: ["{yes|yep|correct|that's right|all good}{, and|. Also|, oh and|. One more thing,} <s>"]
agree:
- "{yes|yeah|yep|sure|ok|okay|alright}{| please|, go ahead|, let's do that|, why not| then}"
- "{go on then|why not|please do|that would be great|sounds good|I suppose so|fine by me|good idea|might as well|yes, do that}"
deny:
- "{no|nope|nah|wrong|incorrect|not quite|not exactly}"
- "no{,|} {that's {not right|wrong|not it|not what I said}|you've got it wrong|sorry|something's off}"
- "{that's not right|that isn't correct|that doesn't look right|I never said that|hold on, that's wrong|wait, no}"
deny_named: ["{no, |}the <noun> is {wrong|not right|incorrect|off}", "{no, |}you've got the <noun> wrong", "{no, |}I {need|want} to change the <noun>", "{wrong|that's the wrong|no, not that} <noun>", "{everything's right|all fine} {except|apart from} the <noun>"]
deny_then: ["{no|no|no|nope|no no|nah}{,|,|.| -|} <s>", "{not quite|that's wrong|almost|that's not right|close}{,|.| -} <s>"]
deny_value: ["{no|nope|nah|no no}{,|} <v>", "no{,|} {it's|I said|I meant|it should be} <v>", "{no, |}not <old>, <v>", "{no, |}<v>{,|} not <old>", "<old>? No, <v>", "{it's|I said} <v>{| actually}", "{that's out of date|wrong|not quite}, it's <v>"]
yes_but:
- "{yes|yeah|ok|yep|sure}{,|} but <s>"
- "{that's right|all good|looks fine|mostly|correct|fine}{, except|, but|, only| apart from one thing:} <s>"
- "{yes|yep|great}{...|.|,} {oh wait|hang on|no wait}, <s>"
select:
- "{that|that one|it} {sounds {good|great|perfect|fine}|works{| for me}|will do|is {fine|perfect}|suits me}"
- "{ok|okay|yes|yeah|sure|great|perfect|fine|lovely}{||, that one|, I'll take it|, let's go with that|, that'll do}"
- "{I'll take {it|that}|let's go with that|go with that one|I like that|sounds good|works for me|that's the one|sold|I can live with that|go on then|not bad, ok|can't argue with that}"
take_value: ["<v> {is fine|works|sounds good|it is|would be great|will do|suits me}", "{ok|yes|great|fine}, <v>{| then| please}", "{I'll take|let's go with|go with|I'll go for|let's do} <v>", "<v>{,|} please"]
refuse: ["{no|nope|nah|no thanks}", "{no, |sorry, |hmm, |}that {doesn't work|won't work|is no good|doesn't suit}{| for me}", "{I'd rather not|not really|not ideal|I can't do that|I don't think so|not that one}"]
refuse_value: ["{no, |}not <v>{| please|, sorry}", "{no, |sorry, |}<v> {doesn't work|is no good|won't do|is out}{| for me}", "{anything but|I don't want|I can't do|something other than} <v>"]
counter:
- "{no|nah|hmm|no thanks}, {how about|what about|can you do|I'd prefer|make it} <v>{| instead}"
- "<old> {doesn't work|is no good|won't do}{,|.} {how about|what about|can you do|try} <v>?"
- "{I'd rather have|I'd prefer|I was hoping for|could it be|any chance of} <v>{| instead| actually}"
- "<v> {would be better|suits me better|instead please|rather than <old>}"
- "{not <old>|no}, <v>"
other_options:
- "{anything|what|is there anything|have you got anything} else?"
- "{any|are there any|do you have any|can I see} other {options|ones|choices|suggestions}?"
- "{show me|find me|I'd like|try} {another|another one|something else|something different|a different one}"
- "{not that one|not keen|hmm, no|not for me|nah|meh}{,|.} {what else is there?|next one please|keep looking|got another?}"
neither: ["{neither|none of those|none of them}{|, sorry| really}", "{none of those work|I don't like those|those don't suit}{|, anything else?}", "{is that all|nothing else}?"]
neither_meant: ["{neither|none of those|no, neither|not either of those|neither, sorry|no}"]
neither_but: ["{neither|none of those|no}{,|.} {<v>|I want <v>|make it <v>|can you do <v>?|it's <v>}", "{actually|hmm,} <v> {instead|would be better than those}"]
picked: ["<o>", "<o>", "<o>{,|} {please|thanks}", "{I'll take|let's go with|go with|I'd like|give me|I prefer|let's do} <o>", "<o> {sounds good|works|is better|is fine|suits me best}", "{um|oh|hmm|ok|sorry}, <o>{| I think| then}"]
ordinal_1: ["the first{| one| one| option}", "{first|first one|1st|the 1st one}", "{option|number} {1|one}", "the first one you {said|mentioned}"]
ordinal_2: ["the second{| one| one| option}", "{second|second one|2nd|the 2nd one}", "{option|number} {2|two}", "the second one you {said|mentioned}"]
ordinal_3: ["the third{| one| one| option}", "{third|third one|3rd|the 3rd one}", "{option|number} {3|three}"]
ordinal_last: ["the last{| one| one| option}", "{last one|the final one|the one you said last}"]
ordinal_1_of_2: ["the former"]
ordinal_2_of_2: ["the latter"]
ordinal_2_of_3: ["the middle one", "the one in the middle"]
check_back: ["{you mean|do you mean|did you mean} <v>?", "{sorry, |wait, |}did you {say|just say} <v>?", "{was that|sorry, was that|you said} <v>?", "{just checking|so I understand|to be clear}, {you mean|you're saying|that was} <v>?", "{as in|meaning|wait,} <v>?"]
decline: ["{no|no thanks|nah|not now|not yet|not right now|not today|maybe later}", "no{,|} {I'll leave it for now|I was only looking|I'll think about it|that won't be needed|don't bother}"]
nothing_else: ["{no|nope}{,|} that's {all|everything|it}{,|} {thanks|thank you|cheers}", "{no thanks|nothing else, thanks|all done, thank you|I'm good, thanks}{, bye|, have a good day|}"]
thanks: ["{thanks|thank you|cheers|thanks a lot|thanks so much}{|, that's a big help}", "{great|brilliant|perfect|lovely}, {thanks|thank you}"]
stall:
- "{let me|lemme|I'll have to|I need to|I'd better} {check|think|look|find out|look it up|have a think}{| first| quickly}"
- "{hmm|um|uh|erm}{|...|, not sure|, good question|, let me see|, tricky}"
- "{I'm |}not sure{| yet| tbh| to be honest| right now}"
- "{I don't know|dunno|no idea|I can't remember|I forget|haven't decided|no clue}{| yet|, sorry| offhand}"
- "{one|just a|give me a|hang on a|wait a} {sec|second|moment|minute|mo}{| please}"
- "{hold on|hang on|brb|bear with me|wait}{|, someone's at the door|, the kettle's boiling|, I'm driving|, the baby's crying|, looking for my glasses}"
- "{I'll|I need to|let me} ask my {wife|husband|partner|manager|flatmate|daughter|dad}"
- "{can I|could I|I'll} {tell you later|get back to you on that|come back to that|skip that for now}"
- "I {don't have|haven't got|can't find} {it|that}{| on me| to hand| right now| anywhere}"
- "{why do you need {that|to know}|do you really need that|is that necessary|do I have to say}?"
- "{I'd rather not say|it's written down somewhere|it's on my other phone|still looking|it's complicated|that depends}"
unsure_named: ["{I'm not sure about|I don't know|I haven't decided on|I'll have to check|can't remember|still working out} the <noun>{| yet}", "I'll {tell you|give you|confirm} the <noun> {later|in a minute}", "{no idea about|let me get back to you on} the <noun>"]
off_topic:
- "{are you|is this} a {bot|robot|machine|computer}?"
- "{how's your day going|how are you|what's your name|do you ever sleep|do you like your job|where are you based|who made you}?"
- "{lovely|awful|freezing|miserable|gorgeous} {weather|day|morning} {today|isn't it|out there}"
- "sorry, {my cat walked on the keyboard|wrong window|that wasn't meant for you|I was talking to my son|I dropped my phone|my signal is terrible|I sneezed}"
- "{did you see|did you watch|who won} the {game|match|final|election} {last night|yesterday}?"
- "{tell me a joke|sing me a song|what's the meaning of life|what's the capital of Peru|how tall is Everest|do penguins have knees}"
- "{this|your} {app|website|chat|hold music} is {so slow|really nice|confusing|much better than the old one}"
- "{asdfgh|jjjj|???!|...|lol|haha|test|hello?|you there?|hmmmm ok so|oof|🙂|🤔}"
- "{I'm so tired|I need a coffee|what a week|I'm starving|my back is killing me|the neighbours are drilling again|I hate forms}{| today| honestly}"
- "{is my data safe with you|is this chat recorded|are you hiring|how long has the company been going}?"
- "{you're very polite|you ask a lot of questions|that was quick|so many questions}"
off_topic_value:
- "{sorry, |}I've been {up|awake|at my desk} since <time>"
- "my {sister|friend|cousin|old boss} {just moved to|lives in|is on holiday in} <city>{|, lucky thing}"
- "{hang on|sorry}, <name> {is calling me|just walked in|is shouting something}"
- "{I had a terrible cold|my laptop died|we had a power cut} <date>{|, what a week}"
- "I {just spent|can't believe I paid} <money> on {lunch|a haircut|socks|houseplants}"
- "{I've got|there are} <n> {tabs open|kids screaming here|unread letters on the mat}{|, sorry}"
not_understood:
- "{huh|what|sorry|pardon|eh|come again|sorry, what|wdym}?"
- "{what do you mean|what does that mean|what are you asking|meaning what|how do you mean}{| exactly}?"
- "{sorry, |}I {don't understand|don't follow|didn't get that|didn't catch that|don't get it|don't understand the question}"
- "{can|could} you {repeat that|say that again|rephrase that|explain|put that more simply}{| please}?"
- "{which one|which one do you mean|which what|like what|for what}?"
- "{I'm confused|you've lost me|that makes no sense|not sure what you mean|?|??}"
not_understood_named: ["what do you mean by <noun>?", "{sorry, |}{what|which} <noun>{| do you mean}?", "I don't understand what <noun> means", "<noun>? {what's that|meaning what}?"]
human:
- "{can|could|may} I {speak|talk|chat} {to|with} {a person|a human|someone|a real person|an agent|your manager|a member of staff}{| please| instead}?"
- "{I want|I need|I'd like|get me|give me|just get me} {a human|a real person|an operator|an actual person|a supervisor|a live agent}"
- "{agent|human|operator|representative|customer service|real person}{| please|!| now}"
- "{put me through|transfer me|connect me|pass me} to {someone|a person|the team|a colleague|somebody real}"
- "{this isn't working|you're not getting it|I've had enough of this bot|this is going nowhere}{,|.} {let me talk to someone|get a human|I want a person}"
- "is there {anyone|a human|somebody} I can {talk|speak} to?"
cancel:
- "{actually |oh, |you know what, |}{forget it|never mind|forget the whole thing|forget about it|scrap it all}"
- "{cancel|stop|abort|drop} {that|everything|the whole thing|this|all of it}{| please}"
- "I {don't want|don't need} {this|it|any of this} {any more|after all}"
- "I've changed my mind, {don't bother|let's not|leave it|I won't go ahead}"
- "{let's call it off|let's not do this|don't go ahead with any of it|I give up|leave it, I'll sort it out myself|cancel|stop|nvm}"
preamble:
- "{hi|hello|hey|hiya|hi there|good morning|morning|evening}"
- "{hi|hello}, {hope you can help|quick one|sorry to bother you|first time using this|me again}"
- "{my neighbour|a friend|someone at work} {recommended you|said you were good}"
- "{I tried ringing but nobody picked up|your website keeps crashing on me|I've been meaning to do this for weeks|long story, but here goes|I've been a customer for 6 years|typing this on the bus so excuse the mistakes}"
postscript:
- "{thanks|thanks in advance|cheers|many thanks|hope that's ok|hope that makes sense|let me know}"
- "{sorry, it's been one of those days|I'm hopeless at this sort of thing|I know it's a lot|no worries if not|it's the first time I've done this|you were great last time|sorry for the essay}"
next_topic: ["<s>", "<s>", "{also|and|oh and|next|now}{,|} <s>", "{yes|yeah|actually yes}, <s>", "{great|ok|good|perfect}{.|,} {now|one more thing,|while I'm here,|also} <s>", "{something else|different question|separate thing|one more thing}{:|,| -} <s>"]
also_topic: ["{also|separately|while I'm at it|on another note|after that}{,|} <s>"]
interruption: ["<s>", "{wait|hang on|actually|hold on}, {first|before that,|something else first,} <s>", "{before I forget|oh, unrelated|different thing|quick detour|we'll come back to that}{,|:| -} <s>"]
back_to: ["{back to|going back to|about|regarding|returning to} the <topic>{| thing| request}{,|:| -} <s>", "{wait|oh|sorry|hang on}, {for|on|about} the <topic>{| from before| we did earlier}, <s>", "can we go back to the <topic>? <s>"]
just_noun: ["the <noun>{| please| is wrong}", "<noun>", "{it's|just} the <noun>"]
