business: solar panel surveys
services:
- name: pvSiteSurvey
  description: "Home visit to assess a roof for solar panels"
  intents:
  - {name: bookSurvey, description: "Arrange a surveyor's visit", transactional: true, required: [siteAddr, surveyDate, surveyTime, contactName], optional: [roofFacing, annualUsage, alsoQuote, reportEmail], say: ["I'm thinking about solar, can someone survey the roof", "book a solar survey at {siteAddr}"], offer: ["Shall I book a free survey?"]}
  slots:
  - {name: siteAddr, description: "Property to be surveyed", kind: address, noun: ["address", "site"], ask: ["What's the address?", "Which property?"], say: ["the house is {siteAddr}", "it's for {siteAddr}"], part: ["at {siteAddr}"]}
  - {name: surveyDate, kind: date, noun: ["survey date", "day"], ask: ["Which day?", "When can the surveyor come?"], say: ["I'm around {surveyDate}", "come {surveyDate}"], part: ["{surveyDate}"]}
  - {name: surveyTime, kind: time, noun: ["time", "survey time"], ask: ["What time?", "Time?"], say: ["{surveyTime} is best", "say {surveyTime}"], part: ["at {surveyTime}"]}
  - {name: contactName, description: "Who the surveyor will meet", kind: person, noun: ["name", "contact name"], ask: ["Who should they ask for?", "Your name?"], say: ["ask for {contactName}", "I'm {contactName}"], part: ["for {contactName}"]}
  - {name: roofFacing, description: "Compass direction of the main roof slope", kind: category, choices: {"S": ["south", "due south"], "E": ["east", "the sunrise"], "W": ["west", "the sunset"], "N": ["north"]}, noun: ["roof direction", "orientation"], ask: ["Which way does the roof face?", "Orientation?"], say: ["it faces {roofFacing}", "roof looks towards {roofFacing}"], part: ["facing {roofFacing}"]}
  - {name: annualUsage, description: "Electricity used in a year, like 3,100 kWh", kind: measure, values: ["2,900 kWh", 4200 kwh, 3500 units, "11,000 kWh", 6 MWh, 1800 kilowatt hours, 5400kWh, 7250 units, 9000 kWh], noun: ["annual usage", "consumption figure"], ask: ["How much electricity do you use a year?", "Annual usage?"], say: ["we use {annualUsage} a year", "bill says {annualUsage}"], part: ["using {annualUsage} a year"]}
  - {name: alsoQuote, description: "Other kit to price alongside the panels", kind: category, list: true, choices: {"battery": ["a battery", "home storage"], "car charger": ["a car charger", "an EV point"], "diverter": ["a hot water diverter", "an immersion diverter"], "bird mesh": ["bird mesh", "pigeon proofing"]}, noun: ["extras", "extra kit"], ask: ["Anything else to quote for?", "Any extra kit?"], say: ["price up {alsoQuote} too", "{alsoQuote} and {also:alsoQuote}"], part: ["plus a quote for {alsoQuote}"]}
  - {name: reportEmail, description: "Receives the written report", kind: email, noun: ["email", "report email"], ask: ["Where do we send the report?", "Email?"], say: ["report to {reportEmail}", "use {reportEmail}"], part: ["report to {reportEmail}"]}
  - {name: visitLength, description: "How long a survey takes", kind: duration, noun: ["survey length"], query: ["how long does the survey take?"], tell: ["It takes about {visitLength}."]}
  exchanges:
  - ["", "Our bill just went up to $310 a month and Gary across the street won't shut up about his 16 panels, so I want a survey. {siteAddr}, roof faces {roofFacing}, we use about {annualUsage} a year. Could do {surveyDate} at {surveyTime}.", bookSurvey]
  - ["", "solar survey {siteAddr} {surveyDate} {surveyTime} {contactName} {reportEmail}", bookSurvey]
  - ["[Annual usage?|?annualUsage]", "hang on, got the statement, dated 30 Sept, account 7718203, blah blah, here: {annualUsage}. that'll go up as we get the electric car in spring, so quote for {alsoQuote} and {also:alsoQuote} as well. send it all to {reportEmail}"]
  - ["[Who should they ask for?|?contactName]", "{contactName}. We are 3 families in one building and ground floor uncle is not interested, so do not ring his bell. Address is {siteAddr}. {surveyDate} is holiday for me, {surveyTime} is convenient."]
  - ["[Which way does the roof face?|?roofFacing]", "{old:roofFacing}. no wait I had the phone upside down, {roofFacing}"]
  - ["Report to {old:reportEmail}, for {old:contactName}.", "send it to {reportEmail} instead, and it'll be {contactName} meeting them"]
  - ["Anita's doing 2 other roofs in your postcode {surveyDate} and could be with you at {surveyTime}. She'll need 10 minutes in the loft and a look at the fuse board.", "[the day's good|+surveyDate], just make it {surveyTime}"]
  - ["About 7 in 10 customers add {alsoQuote}, and there's no VAT on it until 2027. Shall I include it in the quote?", "[sure, include it|+alsoQuote]. [how long will she be here|?visitLength]?"]
  - ["I could send someone {surveyDate} at {surveyTime}. No obligation, and the quote holds for 60 days.", "is this going to be a hard sell? because the last lot stayed 3 hours"]
  - ["Usage is noted as {old:annualUsage}.", "that was the gas, sorry. [leave the usage blank|-annualUsage] till I find the bill"]
  - ["[Any extra kit?|?alsoQuote]", "{alsoQuote} yes, {not:alsoQuote} no"]
  - ["Confirming {old:surveyDate} at {old:surveyTime}.", "neither works now sorry!! {surveyDate} at {surveyTime}?"]
  - ["[Which day?|?surveyDate]", "any day bar {not:surveyDate}"]
  - ["The health check is arranged. Anything else?", "could they survey the garage roof for more panels, [same day|^surveyDate], [same address|^siteAddr]", bookSurvey]
- name: Array_Health_Check
  description: "Inspection of solar panels that are already installed"
  intents:
  - {name: Inspect_Array, description: "Send a technician to test an existing system", transactional: true, required: [Location, Check_Date, Panel_Count], optional: [Inverter_Make, Year_Installed, Drone, Tel], say: ["my panels need checking", "can you inspect our {Panel_Count} panels"], offer: ["Want the existing panels checked?"]}
  - {name: Resend_Certificate, description: "Get another copy of a past inspection certificate", transactional: true, required: [Cert_No], optional: [Location], say: ["I need a copy of my inspection certificate", "resend certificate {Cert_No}"], offer: ["Shall I resend the certificate?"]}
  slots:
  - {name: Location, description: "Where is the system installed?", kind: address, noun: ["address", "location"], ask: ["Where's the system?", "Address?"], say: ["they're on {Location}", "address is {Location}"], part: ["at {Location}"]}
  - {name: Check_Date, description: "When should we inspect?", kind: date, noun: ["inspection date", "date"], ask: ["When shall we come?", "What date?"], say: ["check them {Check_Date}", "{Check_Date} works"], part: ["{Check_Date}"], any: ["any date"]}
  - {name: Panel_Count, kind: count, values: ["6", "eight", "10", "twelve", "14", "16", "eighteen", "21", "28", "40"], noun: ["number of panels", "panel count"], ask: ["How many panels?", "Panel count?"], say: ["{Panel_Count} panels", "there are {Panel_Count} up there"], part: ["for {Panel_Count} panels"]}
  - {name: Inverter_Make, description: "Whose inverter is fitted?", kind: item, values: [SolarEdge, Fronius, Enphase, SMA, Growatt, Solis, Huawei, GivEnergy, Sungrow, Luminous], noun: ["inverter make", "inverter brand"], ask: ["What make is the inverter?", "Inverter brand?"], say: ["inverter is {Inverter_Make}", "the box says {Inverter_Make}"], part: ["with a {Inverter_Make} inverter"]}
  - {name: Year_Installed, description: "What year did it go up?", kind: measure, values: ["2010", "2011", "2013", "2014", "2016", "2017", "2019", "2020", "2022"], noun: ["installation year", "year"], ask: ["What year were they fitted?", "Installed when?"], say: ["fitted in {Year_Installed}", "they went up in {Year_Installed}"], part: ["installed in {Year_Installed}"]}
  - {name: Drone, description: "Add a thermal scan from the air?", kind: boolean, noun: ["drone scan", "thermal scan"], ask: ["Add a drone scan?", "Thermal imaging too?"], yes: ["do the drone scan", "I want the thermal pictures"], no: ["no drone", "skip the thermal scan"], part: ["[with the drone scan|Drone=True]"]}
  - {name: Tel, kind: phone, noun: ["phone number", "number"], ask: ["Phone?", "A number for the technician?"], say: ["call {Tel}", "I'm on {Tel}"], part: ["phone {Tel}"]}
  - {name: Cert_No, description: "Which certificate?", kind: code, noun: ["certificate number", "cert number"], ask: ["Certificate number?", "Which certificate?"], say: ["certificate {Cert_No}", "it's number {Cert_No}"], part: ["number {Cert_No}"]}
  exchanges:
  - ["", "We bought {Location} in 2024 and it came with {Panel_Count} panels, fitted in {Year_Installed} by a firm that's gone bust. Output's down 40% and the {Inverter_Make} box shows error 302. Could you inspect {Check_Date}?", Inspect_Array]
  - ["", "panel check. {Panel_Count} panels, {Inverter_Make}, {Year_Installed}, {Location}, {Check_Date}, {Tel}", Inspect_Array]
  - ["Your survey is booked.", "there's {Panel_Count} old panels on the barn too, can they be checked [on the same visit|^Check_Date], [same address obviously|^Location]", Inspect_Array]
  - ["[How many panels?|?Panel_Count]", "{Panel_Count} in 2 rows, and about 30 pigeons living under them. my late husband Ron had them put up in {Year_Installed}. [no drone please|Drone=False], it'll set the geese off. I'm on {Tel} but let it ring"]
  - ["[Inverter brand?|?Inverter_Make]", "just crawled over 9 boxes of xmas stuff to look, it's {Inverter_Make}. sticker has install year {Year_Installed} and 3.68kW. anyway I'm home {Check_Date} so come then, and [yes to the thermal scan|Drone=True]"]
  - ["[Installed when?|?Year_Installed]", "{old:Year_Installed}, or no, it was after the extension, {Year_Installed}"]
  - ["The technician will call {old:Tel}.", "that's the landline we got rid of. {Tel}"]
  - ["From the satellite picture I count {Panel_Count} panels, and Jo has a slot {Check_Date}. It's £120 including a 25 point electrical test.", "[slot's fine|+Check_Date] but there's {Panel_Count}, that picture's old"]
  - ["Inverter recorded as {old:Inverter_Make}.", "[scrap the inverter make|-Inverter_Make], I was reading the fuse box"]
  - ["", "selling up and the buyer's solicitor wants 14 documents by Friday, can you resend certificate {Cert_No} for {Location}", Resend_Certificate]
  - ["[Add a drone scan?|?Drone]", "[yes|Drone=True], and can we swap to {Check_Date}"]
  - ["{old:Panel_Count} panels at {old:Location}?", "{Panel_Count} panels, and it's the rental, {Location}"]
  - ["We need a dry day with some sun for the readings. The forecast looks decent {Check_Date}, shall I put you down?", "no, leave that, I'm at a wedding"]
  - ["[Certificate number?|?Cert_No]", "it's in a drawer somewhere, give me 5"]
links:
- "pvSiteSurvey.siteAddr -> Array_Health_Check.Location"
