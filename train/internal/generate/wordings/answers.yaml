# Model-written wordings with which a user gives a value. <v> is the value, <old> one that is
# not meant, <noun> what the slot is called, <s> a sentence and <p> a fragment.
and: [" and ", " and ", " and ", ", ", " plus ", " & ", ", and also "]
or: [" or ", " or ", " or ", " or maybe ", " or else "]
joint: [", ", ", ", ", and ", " and ", ". Also ", ", oh and ", " - ", "... ", "; ", ". Oh, and ", "\n", ", plus "]
emoji: ["🙂", "👍", "🙏", "😅", "😊", "🎉", "❤️", "🤞", "😬", "👍🏽", "✨", "🤷‍♀️", ":)", "😂", "🙈"]
padded:
- "<v>{,|} {please|please|thanks|thank you|cheers|ta}"
- "{it's|it is|that's|that'd be|that would be|it'll be|should be|its} <v>"
- "{um|uh|erm|oh|ok|okay|right|so|well|hmm|ah}{,|...|} <v>"
- "<v>{,|} {I think|I believe|I guess|I reckon|if I remember right|as far as I know}"
- "{sure|yes|yeah|of course|no problem|yep}, {it's |}<v>"
- "{let me see|one sec|hang on|let me check|just looking|good question}{...|,|.} {ok |right, |it's |}<v>"
- "{put|put down|just put|you can put|write down|use} <v>{| please| for that| for now}"
- "{the|my} <noun> {is|would be|will be} <v>"
- "{I already said|like I said|as I mentioned|I told you}{,|:|} <v>"
- "{sorry for the wait|sorry, was on another call|back again|found it|had to ask my {wife|husband|partner|boss|mum}}{,|.| -|!} {it's |}<v>"
- "<v>{!|.|...}"
- "{probably|pretty sure it's|I'd say|I think it's|must be} <v>"
- "<v>, {does that help|is that enough|hope that's ok|if that makes sense|sorry, should have said}"
padded_choice:
- "{let's {go with|do|say|try}|I'll {go with|go for|take|have}|we'll go with|go with} <v>{| then| please}"
- "<v> {would be {great|ideal|best|lovely|perfect}|works{| for me| best}|is {fine|good|best}|suits me|will do|sounds good}"
- "{how about|what about|can you do|could we do|any chance of|is there any way to get} <v>?"
- "{ideally|preferably|hopefully|maybe|definitely|oh, definitely} <v>"
- "<v> {if possible|if you can|if you have it|ideally|for sure|if that's no trouble}"
- "{I was {thinking|hoping for}|I'd {like|prefer|love}|we were thinking|I'm leaning towards|it has to be} <v>"
- "{I don't mind much but|not too fussy but|no strong feelings, but|tough one. I suppose} <v>{| would be nice}"
- "{why not|can't go wrong with|nothing beats|I wouldn't say no to} <v>"
padded_date: ["on <v>{| please| if possible}", "{for|I need it for|it's for} <v>", "{I'm|we're} {free|around|off work} <v>", "{can we do|is there anything|got anything} <v>?", "{sometime|some time} on <v>"]
padded_time: ["{at|for} <v>{| please}", "{around|about|say|roughly|at about} <v>", "<v> {or so|or thereabouts|sharp|on the dot|ish}", "{I can do|I could make|I'm free at} <v>"]
padded_people: ["{there {are|will be}|there's|there'll be} <v> of us", "{we're|we are|party of|just|only|for} <v>", "<v> {people|of us|in total|altogether|including me|adults}", "<v>, {counting me|me included|kids included}"]
padded_count: ["{just|only|about|I need|make it} <v>", "<v> {of them|in total|altogether|should do it|should be enough}"]
padded_duration: ["{for|about|roughly|just|around} <v>", "<v> {should do it|should be plenty|or so|tops}"]
padded_money: ["{about|around|roughly|say|something like} <v>", "<v> {or so|give or take|in total|all in}"]
padded_city: ["{it's in|in|that's in} <v>", "{the city|the town} is <v>", "<v>, {near the centre|do you know it?|if you cover it}"]
padded_address: ["{it's at|the address is|address:} <v>", "<v>, {the one with the red door|it's on the corner|round the back|opposite the school|ring the top bell}"]
padded_person: ["{the name is|name's|the name's|it's under|put it under|under} <v>", "<v>, {spelled how it sounds|hope I spelled that right}"]
padded_phone: ["{the number is|number's|best number is|try|ring|call} <v>", "<v>, {that's a mobile|any time of day|but not too early}"]
padded_email: ["{the address is|email is|send it to|use} <v>", "<v>{,|} {all lower case|that's the work one|all one word}"]
padded_code: ["{it says|the number is|it reads|I've got|here it is:|the paperwork says} <v>", "<v>, {is that the one?|from the top of the letter|if I'm reading it right}"]
padded_postcode: ["{it's|postcode is|zip is|we're in} <v>"]
named:
- "{the|my|our} <noun> is <v>"
- "<noun>{:| is| =| -|} <v>"
- "{for the|as for the} <noun>{,|} <v>{| please}"
- "{put|use|I'd like|let's say} <v> {as|for} the <noun>"
- "the <noun> {should|will|needs to} be <v>"
- "<v> {is|for} the <noun>"
- "set the <noun> to <v>"
both: ["<a>, <b>", "<a> and <b>", "<a>{,|;| /} <b>{| please| thanks}", "{it's|sure,|ok} <a>, and <b>", "<a>\n<b>", "<a> for the first and <b> for the other"]
stretch_time: ["{from |}<a> {to|until|till|through} <b>", "<a> - <b>", "{starting|start} <a>{,| and} {ending|finishing|until} <b>", "{until|up to} <b>, {starting|from} <a>", "between <a> and <b>"]
stretch_place: ["{from |}<a> to <b>", "to <b> from <a>", "{going to|heading to|ending up at} <b>, {leaving|starting|coming} from <a>", "<a> {→|over to|across to} <b>", "{it's |}from <a>, going to <b>"]
alternatives:
- "<v>"
- "either <v>"
- "<v>, {either is fine|whichever|whichever is easier|I don't mind which|I can't decide|whatever you have}"
- "{I could do|I'd be happy with|maybe|I'm torn, it's|could be|I can go with} <v>"
- "<v> {would work|would be fine|would do}"
bound_money: ["{under|below|less than|no more than|at most|up to|max|nothing over|not more than} <v>", "<v> {max|tops|at most|or less|is my limit}", "{I can't go above|keep it under|I'd like to stay below} <v>", "{at least|over|more than|no less than} <v>"]
bound_time: ["{after|before|any time after|sometime before|not before|no later than|by} <v>", "<v> {at the latest|at the earliest|or later|onwards}"]
bound_date: ["{by|before|after|no later than|any time after} <v>", "<v> at the {latest|earliest}"]
contrast:
- "<v>{,|} not <old>"
- "not <old>, <v>"
- "<v> rather than <old>"
- "{I can't do|I don't want|I'm not keen on} <old>{, so| so|. Make it|, let's say} <v>"
- "{last time it was|normally it's|usually I'd say|I had thought about} <old>{,|} but {this time|now|let's go with} <v>"
- "{my {friend|sister|partner|colleague} {said|suggested|wanted}} <old> but {I want|I'd prefer|we settled on} <v>"
- "<v>{,| because| since} <old> {won't work|is no good|doesn't suit}"
slip:
- "<old>{,|...| -} {no|no wait|wait no|sorry|oops|actually|hang on|no sorry}{,|} {make it|make that|I mean|I meant} <v>"
- "<old>{,|...| -} {no|no wait|sorry|er no|actually no|or rather|scratch that|correction}{,|} <v>"
- "<old>. {Sorry|Oops|Ugh|Wait}, {that's wrong|typo|ignore that|my mistake|what am I saying}, {it's |}<v>"
- "<old>{,|...} {actually|hmm, on second thought|no, better} <v>{| instead| please}"
- "<old>{,|...} I mean <v>"
change_old:
- "{sorry, |no, |wait, |oops, |}not <old>, <v>"
- "{sorry, |actually |it's |I meant |it should be |make it }<v>{,|} not <old>"
- "{can you|could you|please|can we} {change|switch|swap} <old> to <v>"
- "{actually |can I have |let's do |could we do |make that }<v> instead of <old>"
- "I {said|put|told you|typed|gave you} <old> {but I meant|but it's actually|earlier but it should be|by mistake, it's} <v>"
- "{turns out |just realised |}<old> {is wrong|won't work|is no good after all|was a mistake}{, make it|, it's|. Use|, so} <v>"
- "{scrap|forget|scratch|ignore} <old>{,|.} {make it|it's|go with|put} <v>"
- "{change|move|switch} the <noun> from <old> to <v>"
- "the <noun> {is|should be} <v>{,|} not <old>"
- "the <noun> isn't <old>{,|} it's <v>"
- "{replace <old> with|instead of <old>,|rather than <old> let's say} <v>"
- "did I say <old>? {I meant|Sorry, it's|Should be} <v>"
change_named:
- "{actually, |sorry, |wait, |oh, |}{change|switch|update} the <noun> to <v>{| please}"
- "{can|could} {you|I|we} {change|correct|amend} the <noun> to <v>?"
- "the <noun> {should be|is actually|needs to be|has changed to|is now|was meant to be} <v>"
- "{I got the <noun> wrong|I gave you the wrong <noun>|wrong <noun>|my mistake on the <noun>}{,|.| -} {it's|it should be|make it} <v>"
- "{actually |sorry, |}make the <noun> <v>{| instead}"
- "{correction|small change|one change|change of plan}{:|,} <noun> {is |}<v>"
- "{I'd like|I need|let's have} <v> {as|for} the <noun> {instead|after all}"
- "about the <noun>, {I meant|let's make it|can it be} <v>{| instead}"
change_bare:
- "{actually|sorry|wait|oh|hmm|hang on}{,|} {make it|make that|let's do|let's say|it's} <v>{| instead}"
- "{sorry, |oops, |no, |}I meant <v>"
- "{can we|could you|can I} {make it|do|change it to|switch to} <v>{| instead}?"
- "{on second thought|thinking about it|come to think of it|change of plan}, <v>{| would be better| please}"
- "<v> {instead|instead please|actually|would be better actually}"
- "{it should be|should have been|that should say|change that to|better make it} <v>"
- "*<v>"
change_sentence:
- "{actually|wait|sorry|oh hang on|hold on|oops|no wait|hmm}{,|} <s>"
- "{change of plan|scratch that|I've changed my mind|I got that wrong|my mistake|correction|on second thought|I misspoke}{,|:|.| -} <s>"
- "{sorry to mess you about|sorry to be a pain|I know I said otherwise|ignore what I said before|I just checked and I was wrong}{, but|,|.} <s>"
change_part: ["{actually|sorry|wait|no}, <p>{| instead}", "{sorry, |}I meant <p>", "{can we make it|make it|could it be} <p> instead"]
by_the_way: ["{before I forget|by the way|oh, first|I should mention|btw|forgot to say|one thing first|I'll get to that, but}{,|} <s>", "{not sure yet|don't know|I'd have to check|no idea}{, but|. But| but} <s>"]
withdraw:
- "{actually, |oh, |sorry, |}{forget|scrap|drop|remove|ignore|clear|delete} the <noun>{| for now| please| I gave you}"
- "{take|leave} the <noun> {off|out}{| for now| please}"
- "{leave|can you leave} the <noun> {blank|open|empty}{| for now| after all}"
- "{forget|ignore|disregard|I take back} what I said about the <noun>"
- "I'm {not sure|no longer sure} about the <noun> {any more|now}, {take it off|remove it|don't put it down|I'll tell you later}"
- "never mind {the|about the} <noun>{|, I'll get back to you on that}"
- "the <noun> I gave {you |}{is wrong|was a mistake}, {wipe it|take it out|delete it}{| and I'll find the right one}"
- "{can you|could you|please} {unset|remove|cross out|get rid of} the <noun>"
- "{cancel|undo} {just |}the <noun>{ bit| part}, {keep the rest|the rest stays}"
withdraw_old:
- "{actually |}{forget|scrap|drop|scratch} <old>{|, I'll let you know|, I need to check first| for now}"
- "I said <old> {but take that off|earlier, please remove that|but ignore that for now}"
- "{take|cross} <old> off{| please|, I'm not sure yet}"
- "don't put <old> {down |}{after all|yet}, {I have to check|I'll confirm later}"
exclude:
- "{not|just not|definitely not|please not|well, not} <v>"
- "{anything|whatever you like|any} {but|except|other than|apart from} <v>"
- "{I don't want|I can't do|I'd rather avoid|we can't have|I really don't like|please avoid} <v>"
- "{as long as|so long as|don't care as long as|I don't mind provided} it's not <v>"
- "<v> {is out|won't work|is no good|is a no|doesn't work for me|is the only thing I can't do}"
- "{not sure, but|don't know yet, but|all I know is} {not|it can't be} <v>"
- "{no|rule out|skip|steer clear of} <v>{| please}"
exclude_named: ["the <noun> {can't|mustn't|shouldn't} be <v>", "any <noun> {but|except|other than} <v>", "{not|just not|anything but} <v> for the <noun>", "for the <noun> {avoid|I don't want} <v>"]
any:
- "{I |}{don't mind|don't care|really don't mind|have no preference}{||, you choose| at all}"
- "{any|anything|whatever|whichever} {is fine|will do|works|you like|you've got|is easiest|suits you}"
- "{it |}{doesn't matter|makes no difference|doesn't really matter}{| to me}"
- "{no preference|not fussed|not bothered|I'm easy|I'm flexible|not picky}{| really| tbh}"
- "{up to you|you pick|you decide|surprise me|your call|all the same to me|I'll leave that to you}"
- "{any|whatever|whichever|anything}"
any_named: ["any <noun> {is fine|will do|works}", "{I don't {mind|care} about|I'm flexible on|no preference on|not fussed about|I'm easy about} the <noun>", "the <noun> {doesn't matter|is up to you|isn't important|can be anything}", "whatever <noun> {you have|is easiest}"]
same:
- "{the |}same <thing>{| please}"
- "{the |}same {<thing> |}as <other>"
- "{use|keep|just use|let's keep} the same {<thing>|one}{| as <other>}"
- "{it's|that's|make it} the same {<thing> |}as <other>"
- "{the one|the <thing>} I {gave you|mentioned|said} {earlier|before|already}"
- "{that same <thing>|same again|as before|same one|whatever I said before}"
same_named: ["{the |}same <noun> as <other>", "the <noun> is the same as <other>", "{use|keep} the same <noun>", "for the <noun> use the <thing> I {gave you|mentioned} {earlier|before}", "same <noun>{| please| again}"]
earlier: ["before", "earlier", "the other one", "the other booking", "I said before", "above"]
thing_date: ["day", "day", "date"]
thing_time: ["time"]
thing_city: ["city", "place", "town"]
thing_address: ["address", "address", "place"]
thing_person: ["name"]
thing_phone: ["number"]
thing_email: ["email", "address"]
thing_people: ["number", "number of people", "group"]
"yes": ["{yes|yes|yeah|yep|yup|sure|y}", "{yes|yeah|yep}{,|} {please|thanks|definitely|I think so|that's right}", "{definitely|absolutely|of course|certainly|oh yes|uh huh|indeed|for sure|I'd say so}"]
"no": ["{no|no|nope|nah|n}", "{no|nah|nope}{,|} {thanks|thank you|not really|not this time|I don't think so}", "{not really|definitely not|I don't think so|not at all|oh no|afraid not|not as far as I know}"]
yes_offer: ["{that'd|that would|it would} {be {lovely|handy|kind|brilliant|ideal}|help{| a lot}}", "{please do|oh, please|if you would|if you could|go on then|why not|might as well|good idea|I'd like that|by all means|sounds good|go for it}"]
no_offer: ["{don't bother|no need|I'll pass|I'll manage|we're fine without|skip it|rather not|I'm good, thanks|that won't be necessary|better not}"]
yes_be: ["{|yeah, |I'm afraid |I believe }{it is|they are|there is|there are|I am|we are|she is|he is}"]
no_be: ["{|no, |I'm afraid |luckily }{it isn't|it's not|they aren't|there isn't|I'm not|we're not|she isn't|he's not}"]
yes_do: ["{|yeah, |I'm afraid |I believe }{I do|we do|they do|she does|he does|it does}"]
no_do: ["{|no, |I'm afraid |luckily }{I don't|we don't|they don't|she doesn't|he doesn't|it doesn't}"]
yes_will: ["{|yeah, |I expect }{I will|we will|it will|they will}"]
no_will: ["{|no, |I expect }{I won't|we won't|it won't|they won't}"]
yes_then: ["{yes|yeah|yep|oh yes}{,|.| -} <s>"]
no_then: ["{no|nope|nah|oh no}{,|.| -} <s>"]
query: ["{what's|what is|what would be} the <noun>?", "{can|could} you {tell me|give me|let me know} the <noun>?", "{I'd like to know|I need to know|tell me|just wondering about} the <noun>", "{and|what about} the <noun>?", "do you {know|have} the <noun>?"]
