business: pest control
services:
- name: PestCallout
  description: "Treatment of infestations in homes"
  intents:
  - {name: RequestTreatment, description: "Have a technician treat the property", transactional: true, required: [Pest, Rooms, Addr, VisitDate], optional: [NoPoison, UnmarkedVan], say: ["we've got {Pest}, please send someone", "I need an exterminator", "can you deal with {Pest} in the {Rooms} {VisitDate}?", "pest treatment at {Addr} please"], offer: ["Shall I send a technician?"]}
  slots:
  - {name: Pest, description: "Class of pest", kind: category, choices: {"Rodent": ["mice", "rats"], "Stinging insect": ["wasps", "hornets"], "Crawling insect": ["ants", "cockroaches", "bed bugs"], "Bird": ["pigeons", "gulls"]}, noun: ["pest", "type of pest"], ask: ["What have you seen?", "What's the pest?"], say: ["it's {Pest}", "{Pest}, loads of them", "pretty sure they're {Pest}"], part: ["for {Pest}"]}
  - {name: Rooms, description: "Affected areas", kind: text, list: true, values: [kitchen, loft, garage, back bedroom, cellar, pantry, utility room, crawl space], noun: ["affected rooms", "areas"], ask: ["Where are they?", "Which rooms are affected?"], say: ["in the {Rooms}", "the {Rooms} and the {also:Rooms}", "they're all over the {Rooms}"], part: ["in the {Rooms}"]}
  - {name: Addr, kind: address, noun: ["address", "property"], ask: ["What's the address?", "Where do you live?"], say: ["I live at {Addr}", "it's my rental at {Addr}", "come to {Addr}"], part: ["at {Addr}"]}
  - {name: VisitDate, kind: date, noun: ["visit date", "treatment day"], ask: ["When can we come?", "What day is good?"], say: ["come {VisitDate}", "{VisitDate} if you can", "someone's in {VisitDate}"], part: ["for {VisitDate}"]}
  - {name: NoPoison, description: "Chemicals must not be used", kind: boolean, noun: ["poison-free option", "chemical-free treatment"], ask: ["Should we avoid poison?", "Does it need to be chemical-free?"], yes: ["no chemicals, we have a toddler", "humane methods only", "please don't put poison down"], no: ["use poison, I'm past caring", "spray the strongest stuff you have", "chemicals are fine"], part: ["[without chemicals|NoPoison=True]"], any: ["poison or not is up to the technician"]}
  - {name: UnmarkedVan, description: "Arrive discreetly", kind: boolean, noun: ["unmarked van", "discreet visit"], ask: ["Would you like an unmarked van?", "Should we come discreetly?"], yes: ["a plain van please", "I don't want the neighbours to know", "no logos on the truck"], no: ["the normal van is fine", "no need to be discreet", "come in the branded one"], part: ["[in a plain van|UnmarkedVan=True]"], any: ["either van"]}
  - {name: Fee, description: "Call-out fee", kind: money, noun: ["fee"], query: ["what do you charge?"], tell: ["The call-out is {Fee}."]}
  exchanges:
  - ["", "HELP {Pest} in the {Rooms}!! saw 3 at 2am. {Addr}, come {VisitDate} pls", RequestTreatment]
  - ["So that's {old:Pest}.", "my husband had a look and says {Pest} actually"]
  - ["[Which rooms are affected|?Rooms]?", "the {old:Rooms} is clear, it's the {Rooms} and {also:Rooms}"]
  - ["[Should we avoid poison|?NoPoison]?", "[yes|NoPoison=True], we've two cats. and [keep the van plain|UnmarkedVan=True]"]
  - ["We've been flat out since the warm spell, but a cancellation has opened up {VisitDate}.", "[grab it|+VisitDate]"]
  - ["[What's the address|?Addr]?", "do they bite??"]
- name: timber_survey
  description: "Woodworm and termite inspections with a written report"
  intents:
  - {name: find_surveyor, description: "List surveyors covering a town", required: [town], offers: [surveyor], say: ["who does termite inspections in {town}?", "I'm looking for a timber surveyor", "anyone near {town} who checks for woodworm", "find me a woodworm inspector"], offer: ["Want me to find a surveyor?"]}
  - {name: order_survey, description: "Instruct the surveyor", transactional: true, required: [surveyor, property_to_inspect, report_email], optional: [reason], say: ["book the survey", "have {surveyor} inspect {property_to_inspect}", "I want a timber survey done because of {reason}", "go ahead with the inspection"], offer: ["Shall I instruct them?"]}
  slots:
  - {name: town, description: "Town the building is in", kind: city, noun: ["town", "area"], ask: ["Which town?", "Whereabouts is it?"], say: ["it's in {town}", "just outside {town}", "{town} area"], part: ["in {town}"]}
  - {name: surveyor, description: "Surveyor's name", kind: person.other, noun: ["surveyor", "inspector"], ask: ["Which surveyor?", "Who would you like?"], say: ["I'd like {surveyor}", "{surveyor} was recommended", "send {surveyor}"], part: ["with {surveyor}"], tell: ["{surveyor} covers that area."]}
  - {name: property_to_inspect, kind: address, noun: ["property", "address"], ask: ["Which property?", "What address needs inspecting?"], say: ["the house is {property_to_inspect}", "inspect {property_to_inspect}", "it's for {property_to_inspect}"], part: ["at {property_to_inspect}"]}
  - {name: report_email, description: "Email address that receives the PDF", kind: email, noun: ["email", "report address"], ask: ["Where should the report go?", "Your email?"], say: ["send the report to {report_email}", "I'm {report_email}", "mail it to {report_email}"], part: ["report to {report_email}"]}
  - {name: reason, description: "Why the survey is wanted", kind: text, values: [holes in the beams, a lender's request, soft floorboards, sawdust under the stairs, an insurance claim, a planned loft conversion, mud tubes on the wall, a sagging porch], noun: ["reason", "concern"], ask: ["What's prompted this?", "What's the concern?"], say: ["it's because of {reason}", "put {reason} as the reason", "what prompted it was {reason}"], part: ["on account of {reason}"], any: ["put any reason"]}
  - {name: turnaround, description: "Time until the report is ready", kind: duration, values: [two days, a week, 48 hours, ten working days], noun: ["turnaround"], query: ["how soon do I get the report?"], tell: ["Reports take {turnaround}."]}
  exchanges:
  - ["", "I live in {old:town} but the cottage is in {town}, who could check it for woodworm?", find_surveyor]
  - ["{surveyor} has 20 years' experience.", "[they'll do|+surveyor], book it for [the address I gave for the treatment|^property_to_inspect]", order_survey]
  - ["[Who would you like|?surveyor]?", "Not {not:surveyor}. Never turned up last time."]
  - ["I'll send it to {old:report_email}.", "that one bounces, {report_email}"]
  - ["[What's the concern|?reason]?", "we found [crumbling joists|reason] when the carpet came up. [how long for the report|?turnaround]"]
  - ["The reason will be shown on page 1.", "oh, [leave the reason out then|-reason]"]
links: ["PestCallout.Addr -> timber_survey.property_to_inspect", "timber_survey.property_to_inspect -> PestCallout.Addr"]
