birthday:
- u: What escape rooms have you got in Nottingham?
  set: {branch: Nottingham}
- s: Four at the moment. The favourite is Pharaoh's Curse.
  u: That sounds fun, we'll do that one. There's 6 of us
  set: {room: Pharaoh's Curse, players: 6}
- s: When would you like to play?
  u: 16 August at 3pm
  set: {game_date: 16 August, game_time: 3pm}
- s: Pharaoh's Curse for 6 on 16 August at 3pm. Book it?
  u: Yes book it
- s: Booked!
  u: Can we all have the lounge afterwards? It's a birthday
  set: {occasion: birthday|a birthday}
  carry: {venue: branch, party_date: game_date, guests: players}
  nocarry: [party_time]
- s: From what time?
  u: 4:30pm, with the buffet
  set: {party_time: "4:30pm", catering: buffet}
- s: The lounge is yours.
  u: Brill, she'll love it

experts:
- u: Give me the hardest thing you have in Leeds
  set: {difficulty: hard, branch: Leeds}
- s: That's Cell Block Nine.
  u: How many teams actually get out?
- s: Only 14%.
  u: We've done it already, come to think of it. Another?
- s: The Alchemist is nearly as tough, £24 each.
  u: Go for it, just two players
  set: {room: The Alchemist|Alchemist, players: 2}
- s: Which day?
  u: tonight, 8pm
  set: {game_date: tonight, game_time: 8pm}
- s: Shall I confirm?
  u: Affirmative

accessible:
- u: Do any of your Cardiff rooms work for a wheelchair user?
  set: {branch: Cardiff, step_free: true}
- s: Several do. How difficult would you like it?
  u: Nice and easy, it's our first time
  set: {difficulty: easy}
- s: You could try Toy Shop or Grandad's Shed.
  u: The shed one
  set: {room: Grandad's Shed}
- s: How many are playing?
  u: four
  set: {players: 4}
- s: And when?
  u: Sunday at 11am
  set: {game_date: Sunday, game_time: 11am}
- s: Grandad's Shed for 4, Sunday at 11am. Is that right?
  u: My sister wants to come too so 5
  set: {players: 5}
- s: 5 players. Shall I book?
  u: Yes please do

work-do:
- u: I'm organising a leaving do and would like to hire your lounge in Glasgow
  set: {occasion: leaving do|a leaving do, venue: Glasgow}
- s: What date and time?
  u: 12 December from 7pm
  set: {party_date: 12 December, party_time: 7pm}
- s: How many guests?
  u: "25"
  set: {guests: 25}
- s: Snacks, buffet or drinks only?
  u: Just drinks
  set: {catering: drinks only}
- s: The lounge is reserved.
  u: A few of us would like to book Submarine beforehand
  set: {room: Submarine}
  carry: {branch: venue, game_date: party_date}
  nocarry: [players, game_time]
- s: How many players, and what time?
  u: Seven of us at 5:45pm
  set: {players: 7, game_time: "5:45pm"}
- s: That's booked too.
  u: Many thanks for your help

knows-what-they-want:
- u: Bank Heist, Brighton, 3 people, next Friday 6pm
  set: {room: Bank Heist, branch: Brighton, players: 3, game_date: next Friday, game_time: 6pm}
- s: I'm afraid that slot is gone. There's one at 7:15pm.
  u: fine
  set: {game_time: "7:15pm"}
- s: You're booked.
  u: price per head?
- s: £26.
  u: do they actually lock the door
- s: No, you can leave whenever you like.
  u: good. thats all

hen-party:
- u: heyy looking at rooms in liverpool for 8 😊
  set: {branch: liverpool, players: 8}
- s: Any preference on difficulty?
  u: not fussed
  set: {difficulty: dontcare}
- s: Haunted Hotel takes big groups, and there's a live actor who jumps out at you, which most people love and a few people really don't. Interested?
  u: omg no nothing scary
- s: How about Casino Royale?
  u: yes much better
  set: {room: Casino Royale}
- s: When shall I book it for?
  u: may 9th at 2pm
  set: {game_date: may 9th, game_time: 2pm}
- s: It's booked.
  u: we'll want the party lounge too but for 14, more are joining after
  set: {guests: 14}
  carry: {venue: branch, party_date: game_date}
  nocarry: [guests, party_time]
- s: Lovely. What's the occasion?
  u: hen party 🥂
  set: {occasion: hen party}

wrong-city:
- u: I'd like to book Time Machine for Saturday
  set: {room: Time Machine, game_date: Saturday}
- s: At which venue?
  u: Newcastle
  set: {branch: Newcastle}
- s: That room is only in York and Sheffield.
  u: York's not far, we'll go there
  set: {branch: York}
- s: How many players?
  u: Me and my wife
  set: {players: 2}
- s: What time?
  u: Is there parking nearby?
- s: There's a multi-storey opposite. What time would you like?
  u: 1 o'clock
  set: {game_time: 1 o'clock}
- s: Shall I book it?
  u: If you would

lounge-only:
- u: Is the Reading lounge free on 2 March?
  set: {venue: Reading, party_date: 2 March}
- s: It is. How many people?
  u: About fifteen, from 6pm
  set: {guests: fifteen|About fifteen, party_time: 6pm}
- s: Most groups have the buffet. Would you like that?
  u: No, snacks will be enough
  set: {catering: snacks}
- s: The Reading lounge on March 2nd from 6pm, with snacks. Reserve it?
  u: Yes, that's all right
  also: {party_date: March 2nd}
- s: Reserved.
  u: Bye for now

after-school:
- u: Please reserve Wizard School in Oxford for five players on Wednesday at 4pm
  set: {room: Wizard School, branch: Oxford, players: 5, game_date: Wednesday, game_time: 4pm}
- s: Five for Wizard School, Wednesday at 4pm. Is that correct?
  u: It is
- s: Your game is booked.
  u: They'll be hungry after. Could the same group have the lounge that day, with snacks?
  set: {catering: snacks}
  carry: {venue: branch, party_date: game_date, guests: players}
  nocarry: [party_time]
- s: Yes. What time will you want it?
  u: quarter past five
  set: {party_time: quarter past five}
- s: That's reserved as well.
  u: You're a star
