business: charity donations and volunteering
services:
- name: Giving
  description: "Donate to our appeals"
  intents:
  - {name: donate, description: "Make a gift to an appeal", transactional: true, required: [appeal, amount, frequency, donorName], optional: [hideName, inMemoryOf], say: ["I'd like to donate", "give {amount} to {appeal}", "set up a {frequency} donation", "I want to give something in memory of {inMemoryOf}"], offer: ["Would you like to make a donation?"]}
  slots:
  - {name: appeal, description: "Campaign the gift supports", kind: item, values: [Winter Warmth, Clean Water Fund, Books for All, Flood Relief, Save the Wetlands, Meals at Home, A Bed Tonight, Children First], noun: ["appeal", "cause"], ask: ["Which appeal?", "What would you like to support?"], say: ["the {appeal} appeal", "it's for {appeal}", "put it towards {appeal}"], part: ["to {appeal}"]}
  - {name: amount, kind: money, noun: ["amount", "gift"], ask: ["How much would you like to give?", "What amount?"], say: ["{amount}", "I can spare {amount}", "we raised {amount} so that"], part: ["of {amount}"]}
  - {name: frequency, description: "How often the gift repeats", kind: category, choices: {"once": ["one-off", "one time", "single"], "monthly": ["monthly", "month by month"], "annually": ["yearly", "annual", "once-a-year"]}, noun: ["frequency", "schedule"], ask: ["One-off or regular?", "How often?"], say: ["a {frequency} gift", "make it {frequency}", "{frequency} suits me"], part: ["as a {frequency} gift"]}
  - {name: donorName, description: "Who is giving", kind: person, noun: ["name", "donor name"], ask: ["Your name?", "Who is it from?"], say: ["from {donorName}", "I'm {donorName}", "the donor is {donorName}"], part: ["from {donorName}"]}
  - {name: inMemoryOf, description: "Person being remembered", kind: person.other, noun: ["dedication", "person remembered"], ask: ["Is it in anyone's memory?", "Who is it dedicated to?"], say: ["in memory of {inMemoryOf}", "for my late friend {inMemoryOf}", "dedicate it to {inMemoryOf}"], part: ["remembering {inMemoryOf}"], any: ["dedicate it to anyone"]}
  - {name: hideName, description: "Do not show the donor publicly", kind: boolean, noun: ["anonymity", "anonymous option"], ask: ["Stay anonymous?", "Should we hide your name?"], yes: ["keep me anonymous", "don't publish my name", "I'd rather nobody knew"], no: ["you can show my name", "happy to be listed", "no need to hide it"], part: ["[anonymously|hideName=True]"], any: ["named or not, I don't mind"]}
  - {name: raisedSoFar, kind: money, values: ["£12,400", "$86,000", "£3,150"], noun: ["total raised"], query: ["how much have you raised?"], tell: ["We've raised {raisedSoFar}."]}
  exchanges:
  - ["", "We lost {inMemoryOf} in March. I'd like to give {amount} to {appeal}, {frequency}. This is {donorName}.", donate]
  - ["A gift of {amount} would help a family for a week.", "[ok I'll do that|+amount], [no name on the page tho|hideName=True]"]
  - ["{old:amount}, thank you so much!", "oh god typo, {amount}!!"]
  - ["[How often|?frequency]?", "not {not:frequency}, sorry"]
  - ["The dedication will be displayed.", "[please remove the dedication|-inMemoryOf], the family are private"]
  - ["[What amount|?amount]?", "how much of it goes on admin"]
- name: volunteer_rota
  description: "Find and take volunteer shifts"
  intents:
  - {name: find_opportunity, description: "Search for projects needing help", required: [town], optional: [task], offers: [project], say: ["I'd like to volunteer", "where can I help out in {town}?", "any volunteering that involves {task}", "I have spare time, who needs hands near {town}"], offer: ["Interested in volunteering?"]}
  - {name: take_shift, description: "Join the rota", transactional: true, required: [project, shift_date, shift_start, shift_end, volunteer], say: ["put me on the rota", "I'll do a shift at {project} {shift_date}", "sign {volunteer} up for a shift", "I can cover {shift_start} to {shift_end}, sign me up"], offer: ["Shall I put you down for a shift?"]}
  slots:
  - {name: town, kind: city, noun: ["town", "area"], ask: ["Where are you?", "Which area?"], say: ["I live in {town}", "anywhere round {town}", "{town} way"], part: ["in {town}"]}
  - {name: task, description: "Kind of work", kind: text, values: [gardening, driving, sorting donations, cooking, befriending, litter picking, admin, reading with children], noun: ["task", "kind of work"], ask: ["What would you like to do?", "Any preferred task?"], say: ["I'm good at {task}", "I'd enjoy {task}", "{task} ideally"], part: ["doing {task}"], any: ["I'll do whatever's needed"]}
  - {name: project, kind: venue, values: [Eastside Food Bank, Hope Kitchen, The Green Patch, St Luke's Shelter, Second Chance Shop, Riverbank Rangers, Friday Friends, The Toy Library], noun: ["project", "place"], ask: ["Which project?", "Where would you like to help?"], say: ["at {project}", "{project} appeals to me", "I'd like to join {project}"], part: ["at {project}"], tell: ["{project} needs people."]}
  - {name: shift_date, kind: date, noun: ["day", "shift date"], ask: ["Which day?", "When are you free?"], say: ["I'm off work {shift_date}", "{shift_date} is clear", "count me in {shift_date}"], part: ["for {shift_date}"]}
  - {name: shift_start, kind: time.start, noun: ["start time", "arrival"], ask: ["From when?", "When can you start?"], say: ["I can start at {shift_start}", "there from {shift_start}", "{shift_start} start"], part: ["from {shift_start}"]}
  - {name: shift_end, kind: time.end, noun: ["finish time", "end"], ask: ["Until when?", "When must you leave?"], say: ["I can stay till {shift_end}", "need to be gone by {shift_end}", "{shift_end} finish"], part: ["to {shift_end}"]}
  - {name: volunteer, description: "Volunteer's name", kind: person, noun: ["name", "name for the rota"], ask: ["Name for the rota?", "Who shall I put down?"], say: ["it's {volunteer}", "put {volunteer}", "{volunteer} here"], part: ["as {volunteer}"]}
  - {name: team_leader, kind: person.other, noun: ["team leader"], query: ["who do I report to?"], tell: ["Report to {team_leader}."]}
  exchanges:
  - ["", "just retired after 31 yrs of {old:task}, want to volunteer at something different like {task}, in {town}", find_opportunity]
  - ["{project} serves 200 people a week and is short of hands.", "[Count me in there|+project]. Shift {shift_date}, {shift_start} till {shift_end}.", take_shift]
  - ["[Name for the rota|?volunteer]?", "[same as on my donation|^volunteer]"]
  - ["Finishing at {old:shift_end}.", "could do til {shift_end} actually. [who's in charge|?team_leader]?"]
  - ["[Any preferred task|?task]?", "no {not:task}, bad back"]
  - ["[Which day|?shift_date]?", "do i get a t shirt"]
- name: GoodsPickup
  description: "Free collection of donated furniture"
  intents:
  - {name: OfferGoods, description: "Have donated items collected", transactional: true, required: [Items, PickupAddr, PickupDay], optional: [Floor, NoLift], say: ["I have a {Items} to donate", "do you collect furniture? I've some to give", "come and take my {Items} from {PickupAddr}", "can the charity van come {PickupDay}"], offer: ["Have you any furniture we could collect?"]}
  slots:
  - {name: Items, description: "What is being given away", kind: item, list: true, values: [sofa, dining table, bookcase, double bed, washing machine, wardrobe, desk, chest of drawers], noun: ["items", "furniture"], ask: ["What are you donating?", "What shall we collect?"], say: ["a {Items}", "a {Items} plus a {also:Items}", "our old {Items}"], part: ["for a {Items}"]}
  - {name: PickupAddr, kind: address.origin, noun: ["pickup address", "address"], ask: ["Where from?", "Collection address?"], say: ["it's all at {PickupAddr}", "from {PickupAddr}", "mum's place, {PickupAddr}"], part: ["from {PickupAddr}"]}
  - {name: PickupDay, kind: date, noun: ["pickup day", "date"], ask: ["When can we come?", "Which day?"], say: ["{PickupDay} please", "I'll be there {PickupDay}", "send the van {PickupDay}"], part: ["collected {PickupDay}"]}
  - {name: Floor, description: "Storey, 0 for street level", kind: count, range: [0, 6], noun: ["floor", "storey"], ask: ["Which floor?", "How many floors up?"], say: ["floor {Floor}", "we're on the [third|Floor=3] floor", "it's at [street level|Floor=0]"], part: ["on level {Floor}"], any: ["I can move it to whichever floor"]}
  - {name: NoLift, description: "The building has no elevator", kind: boolean, noun: ["lift situation", "stairs-only flag"], ask: ["Is it stairs only?", "Is the building without a lift?"], yes: ["there's no lift", "it's a walk-up", "stairs only, sorry"], no: ["there's an elevator", "they can use the goods lift", "the lift works"], part: ["[no elevator|NoLift=True]"], any: ["stairs or lift, as they like"]}
  - {name: Ref, kind: code, noun: ["reference"], query: ["got a reference for me?"], tell: ["Your reference is {Ref}."]}
  exchanges:
  - ["", "moving to {old:PickupAddr} and cant take the {Items} or {also:Items}. collect from {PickupAddr}? [2nd|Floor=2] floor [no lift|NoLift=True]", OfferGoods]
  - ["We're on your side of town {PickupDay}.", "[fab|+PickupDay]"]
  - ["A {old:Items}, lovely.", "ah my son's claimed that, you can have the {Items} instead"]
  - ["[Is it stairs only|?NoLift]?", "[no there's a big lift|NoLift=False]"]
  - ["[Which day|?PickupDay]?", "{PickupDay} or {also:PickupDay}, your pick"]
  - ["[Where from|?PickupAddr]?", "it cost 900 new you know"]
links: ["Giving.donorName -> volunteer_rota.volunteer", "volunteer_rota.volunteer -> Giving.donorName"]
