business: recipe finder
services:
- name: recipeIndex
  description: "Search home cooking recipes and save them to a personal collection"
  intents:
  - {name: findRecipe, description: "Search for a recipe that uses an ingredient", required: [mainIngredient], optional: [writer, leaveOut, diet], offers: [recipeName, writer, cookingTime], say: ["Can you help me find a recipe?", "what can i make with {mainIngredient}", "I would like a {diet} recipe by {writer}.", "need ideas for {mainIngredient}, no {leaveOut}"], offer: ["Shall I look for a recipe?"]}
  - {name: saveRecipe, description: "Save a recipe into one of the user's folders", transactional: true, required: [recipeName, folder], optional: [note], say: ["I would like to save a recipe.", "bookmark {recipeName}", "Please add {recipeName} to my {folder} folder."], offer: ["Would you like to save it?"]}
  slots:
  - {name: mainIngredient, description: "Food the dish should be built around", kind: item, values: ["chickpeas", "leftover rice", "sweet potatoes", "red lentils", "aubergine", "firm tofu", "ripe bananas", "butter beans", "cauliflower", "stale bread", "frozen peas", "green cabbage", "rolled oats", "pumpkin", "tinned tomatoes"], noun: ["main ingredient", "base ingredient"], ask: ["What do you want to cook with?", "What needs using up?"], say: ["I would like to use {mainIngredient}.", "got loads of {mainIngredient}"], part: ["using {mainIngredient}"]}
  - {name: leaveOut, description: "Ingredient the recipe must not contain", kind: item, values: ["peanuts", "coriander", "raw onion", "mushrooms", "sesame", "chilli", "coconut milk", "garlic", "celery", "soy sauce", "olives", "refined sugar", "mustard", "blue cheese"], noun: ["ingredient to avoid", "excluded ingredient"], ask: ["Anything to leave out?", "Is there an ingredient you avoid?"], say: ["It must not contain {leaveOut}.", "can't stand {leaveOut}", "my son reacts to {leaveOut}"], part: ["without {leaveOut}"]}
  - {name: recipeName, description: "The recipe's title", kind: item, values: ["Monday Night Stew", "Better Than Takeout Bowl", "One Pan Wonder", "Nana's Golden Bake", "Lazy Fritters", "Back of the Fridge Soup", "Green Goddess Pie", "Five Spice Hash", "Rainy Day Curry", "Crispy Little Things", "The Only Salad You Need", "Harvest Traybake", "Midnight Noodles", "Feed a Crowd Casserole", "Smoky Skillet", "No Fuss Pilaf"], noun: ["recipe", "recipe title"], ask: ["Which recipe?", "What's the recipe called?"], say: ["The recipe is called {recipeName}.", "the {recipeName} one"], part: ["called {recipeName}"]}
  - {name: writer, description: "Cook or blogger who wrote the recipe", kind: person.other, values: ["Nadia Ferrante", "Ben Okafor", "Auntie Lim", "Rukmini Das", "Chef Anselm", "Polly Rice", "Marisol Vega", "Tom Berry", "Yusuf Karaman", "The Frugal Spoon", "Ingrid Solheim", "Dee Whitlock", "Mama Zuri", "Hiro Tanabe"], noun: ["author", "recipe writer"], ask: ["Any favourite food writer?", "Whose recipes do you like?"], say: ["I enjoy the recipes of {writer}.", "{writer} never lets me down"], part: ["by {writer}"], any: ["I do not mind who wrote it."], query: ["Who wrote that recipe?"], tell: ["It's by {writer}."]}
  - {name: diet, description: "Dietary category", kind: category, choices: {"vegan": ["vegan", "fully plant-based"], "vegetarian": ["vegetarian", "veggie"], "gluten-free": ["gluten-free", "coeliac-safe"], "low-salt": ["low-salt", "low sodium"]}, noun: ["diet", "dietary requirement"], ask: ["Any special diet?", "Which diet should it fit?"], say: ["It needs to be {diet}.", "{diet} only"], part: ["that is {diet}"], any: ["any diet, we eat everything"]}
  - {name: cookingTime, description: "How long the dish takes from start to finish", kind: duration, values: ["20 minutes", "half an hour", "45 minutes", "an hour", "15 mins", "two hours", "35 minutes", "90 minutes", "ten minutes", "50 minutes"], noun: ["cooking time", "total time"], query: ["How long does it take to make?", "is it quick"], tell: ["It takes {cookingTime}."]}
  - {name: folder, description: "User's own collection in which to file it", kind: text, values: ["Weeknights", "Try Soon", "Kids Will Eat This", "Batch Cooking", "For Guests", "Cheap and Cheerful", "Diwali", "Lunchbox", "Favourites", "When Mum Visits", "Freezer", "Maybe Later", "Comfort Food", "Potluck Ideas"], noun: ["folder", "collection"], ask: ["Which folder?", "Where shall I file it?"], say: ["Please file it under {folder}.", "chuck it in {folder}"], part: ["under {folder}"]}
  - {name: note, description: "Private comment stored with the saved recipe", kind: text, values: ["double the sauce", "use the big pan", "less salt next time", "good for Sunday", "ask Dad about the spices", "freezes well", "halve it for two", "soak overnight", "Lily loved this", "needs lemon", "oven runs hot", "make a day ahead", "skip step four", "serve with flatbread"], noun: ["note", "comment"], ask: ["Any note to go with it?", "What should the note say?"], say: ["Please add a note saying {note}.", "jot down \"{note}\""], part: ["with the note {note}"]}
  exchanges:
  - ["", "I have some {mainIngredient} to use up. Could you find me a recipe that has no {leaveOut} in it?", findRecipe]
  - ["", "save {recipeName} to {folder}, note: {note}", saveRecipe]
  - ["I found 23. How about {recipeName} by {writer}? It takes {cookingTime}.", "[yum|+recipeName], [that'll do nicely|+writer]"]
  - ["You might enjoy {recipeName}.", "Possibly. [How long would it take me to cook|?cookingTime]?"]
  - ["There's {recipeName}, ready in {cookingTime}.", "got another? just remembered she hates {leaveOut}"]
  - ["Our most saved this week is {recipeName}, which serves 4.", "[That is perfect|+recipeName]. Would you save it in my {folder} folder?", saveRecipe]
  - ["Saving {recipeName} to {old:folder}. Is that right?", "No, it belongs in {folder}."]
  - ["[What do you want to cook with|?mainIngredient]?", "hang on let me look in the cupboard"]
  - ["[Any special diet|?diet]?", "Please just keep {leaveOut} out of it."]
  - ["I have you searching with {old:mainIngredient}.", "ugh gone mouldy. {mainIngredient} instead, and make it {diet}"]
  - ["{recipeName} or {also:recipeName}?", "[The latter sounds tastier|+recipeName]. [Who wrote it|?writer]?"]
  - ["I've noted: {old:note}.", "[scrap the note|-note], wrong recipe"]
  - ["[Whose recipes do you like|?writer]?", "[Anybody's will do|*writer]. What matters is that it uses {mainIngredient}."]
  - ["I suggest something from {old:writer}.", "too fiddly. what else, by {writer} maybe"]
  - ["To confirm, {recipeName} goes in {folder}.", "Yes, that is correct. Please also write {note} beside it."]
  - ["[Anything to leave out|?leaveOut]?", "{leaveOut} 🤢"]
- name: Cookbook Shelf
  description: "Find which cookbook a dish is in, and order a printed copy"
  intents:
  - {name: Look Up Cookbook, description: "Find a cookbook containing a given dish", required: [Dish], optional: [Author, Publisher], offers: [Book Title, Price], say: ["I am trying to find a cookbook.", "which book has a decent {Dish}", "Does {Author} have a book with {Dish} in it?"], offer: ["Shall I see which cookbooks cover it?"]}
  - {name: Order Cookbook, description: "Buy a printed cookbook", transactional: true, required: [Book Title, Deliver To], optional: [Signed For], say: ["I would like to order a cookbook.", "send me {Book Title}", "Please have {Book Title} delivered to {Deliver To}."], offer: ["Do you want a copy?"]}
  slots:
  - {name: Dish, description: "Which dish does the reader want to make?", kind: item, values: ["lemon tart", "jollof rice", "sourdough", "lamb biryani", "fish pie", "kimchi", "French onion soup", "apple crumble", "pork dumplings", "shakshuka", "black bean chilli", "toad in the hole", "masala dosa", "carrot cake"], noun: ["dish", "dish to make"], ask: ["Which dish are you after?", "What do you want to make?"], say: ["I want to learn to make {Dish}.", "mostly for {Dish}"], part: ["covering {Dish}"]}
  - {name: Book Title, description: "What is the cookbook called?", kind: item, values: ["Salt and Sunday", "Come Hungry", "A Year at the Stove", "More Please", "What We Ate", "The Small Kitchen", "Flour Water Time", "Home Again", "Bread and Everything After", "Simmer", "Dinner at Eight", "From My Mother's Table", "Good Enough", "Fire and Rice"], noun: ["book", "title"], ask: ["Which book?", "What's the title?"], say: ["The book is {Book Title}.", "think it's called {Book Title}"], part: ["titled {Book Title}"]}
  - {name: Author, description: "Who wrote the cookbook?", kind: person.other, values: ["Nadia Ferrante", "Ben Okafor", "Claudia Reyes", "Anjum Sethi", "Margaret Cook", "Pierre Lavalle", "Soo-jin Han", "Olly Marsh", "Fatima Benali", "R. J. Tolliver", "Greta Holm", "Sam Honey", "Efua Mensah", "Dmitri Volk"], noun: ["author", "writer"], ask: ["Any author in mind?", "By whom?"], say: ["It should be written by {Author}.", "big fan of {Author}"], part: ["by {Author}"], any: ["any author"], query: ["Who is the author?"], tell: ["{Author} wrote it."]}
  - {name: Publisher, description: "Which company published it?", kind: item, values: ["Ladle Press", "Hearth and Page", "Little Fig", "Orrin House", "Blue Apricot Books", "Tamarind", "Two Spoons Publishing", "Garland and Webb", "Open Door", "Copper Pot Editions", "Northlight", "Wren Books", "Market Street Press", "Kettle"], noun: ["publisher", "imprint"], ask: ["A particular publisher?", "Which imprint?"], say: ["I prefer books published by {Publisher}.", "{Publisher} do the nicest editions"], part: ["published by {Publisher}"], any: ["The publisher is not important."], query: ["Who publishes it?"], tell: ["It's from {Publisher}."]}
  - {name: Price, kind: money, noun: ["price", "cost"], query: ["What does the book cost?", "how much"], tell: ["It's {Price}."]}
  - {name: Deliver To, description: "Where should the copy be posted?", kind: address.destination, noun: ["delivery address", "address"], ask: ["Where shall we send it?", "Address?"], say: ["Please send it to {Deliver To}.", "ship to {Deliver To}"], part: ["to {Deliver To}"]}
  - {name: Signed For, description: "To whom should the author dedicate the signed copy?", kind: person.other, values: ["Grandma Jean", "Arjun", "Mr and Mrs Doyle", "Katie", "Uncle Femi", "Rosa Delgado", "Dad", "Will and Theo", "Chef Mike", "Noor", "little Ellie", "Henrik", "Aunt May", "Joy Park"], noun: ["dedication", "name in the dedication"], ask: ["Who should it be signed to?", "Whose name goes in the dedication?"], say: ["Please have it signed to {Signed For}.", "dedicate it to {Signed For}"], part: ["signed to {Signed For}"]}
  exchanges:
  - ["", "I once made a wonderful {Dish} from a book by {Author}. Could you help me track it down?", Look Up Cookbook]
  - ["", "one copy of {Book Title} signed to {Signed For} pls", Order Cookbook]
  - ["That's on page 112 of {Book Title} by {Author}, {Price}.", "[Yes, that is|+Book Title] [the very one|+Author]! I would like to buy it.", Order Cookbook]
  - ["Try {Book Title}.", "[who wrote that|?Author] and [how much|?Price]"]
  - ["I recommend {Book Title} at {Price}.", "I already own it. Is there another, perhaps from {Publisher}?"]
  - ["[Who should it be signed to|?Signed For]?", "{Signed For}, who adores {Author}"]
  - ["Confirming {Book Title}, posted to {old:Deliver To}.", "no I've moved! {Deliver To}"]
  - ["I have the dedication to {old:Signed For}. Correct?", "No, I am sorry, it should be made out to {Signed For}."]
  - ["[Any author in mind|?Author]?", "[nah whoever|*Author], just needs a foolproof {Dish}"]
  - ["[Where shall we send it|?Deliver To]? Postage is free over $30.", "Does it have a photograph of every dish?"]
  - ["It appears in {Book Title} and in {also:Book Title}.", "[2nd one, go on then|+Book Title]"]
  - ["Signing to {old:Signed For} adds 5 days.", "In that case [please leave it unsigned|-Signed For]."]
  - ["How about {Book Title}? 240 pages, lies flat.", "[works for me|+Book Title]. [who publishes it|?Publisher] btw"]
  - ["[Which dish|?Dish]?", "I am wanting to make {Dish}, not {old:Dish} as I told before"]
  - ["[Which book|?Book Title]?", "It is called {Book Title} and the publisher is {Publisher}."]
