# Model-written patterns for the built-in value pools.
# {a|b} is a choice. A gap is another list (<month>; <surname ascii> without accents), a number
# (<1-28>; <1-28 th>, <1-28 word>, <1-28 00>), or digits and capitals (<AA###>).
weekday: ["{Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday}"]
short_weekday: ["{Mon|Tue|Tues|Wed|Weds|Thu|Thurs|Fri|Sat|Sun}"]
month: ["{January|February|March|April|May|June|July|August|September|October|November|December}"]
short_month: ["{Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sep|Sept|Oct|Nov|Dec}"]
spelled_day: ["{first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|fourteenth|fifteenth|eighteenth|twentieth|twenty-first|twenty third|thirtieth}"]
calendar_date:
- "<month> <1-28 th>"
- "{<month>|<short_month>} <1-28>"
- "<1-28> {<month>|<short_month>}"
- "<1-28 th> {of |}{<month>|<month>|<short_month>}"
- "the <1-28 th>{| of <month>}"
- "{the <spelled_day> of <month>|<month> <spelled_day>|<month> the <1-28 th>}"
date:
- "<weekday>"
- "<weekday>"
- "{<weekday>|<short_weekday>}"
- "{next|this|next|this coming} {<weekday>|<weekday>|<short_weekday>}"
- "{tomorrow|tomorrow|tomorrow|today|today|tmrw|the day after tomorrow|day after tomorrow}"
- "<calendar_date>"
- "<calendar_date>"
- "<calendar_date>"
- "{<weekday> the <1-28 th>|<weekday> <1-28 th> <month>|<short_weekday> <1-28> <short_month>|<weekday>, <month> <1-28>|<weekday> {next|this} week|<weekday> week}"
- "{<1-12>/<1-28>|<1-28 00>/<1-12 00>|<1-28>/<1-12>/<2025-2030>|<2025-2030>-<1-12 00>-<1-28 00>|<1-28 00>.<1-12 00>.<2025-2030>|<month> <1-28>, <2025-2030>|<1-28> <month> <2025-2030>}"
- "{in <2-9> days|in <2-6 word> {days|weeks}|a week {today|from now|on <weekday>}|{this|next} weekend|next week|the <1-28 th> of {this|next} month|{Christmas|New Year's} Eve|the end of {the month|<month>}|tomorrow|<weekday>}"
past_date:
- "{yesterday|yesterday|today|last night|the day before yesterday|last week|last weekend}"
- "{last |}<weekday>"
- "{<2-9>|<2-6 word>} {days|weeks|months} ago"
- "<calendar_date>"
- "{<calendar_date>|<1-28>/<1-12>/<2021-2026>|<2021-2026>-<1-12 00>-<1-28 00>|<1-28> <month> <2021-2026>}"
birth_date:
- "<1-28> {<month>|<short_month>} <1941-2015>"
- "<month> {<1-28>|<1-28 th>}{,|} <1941-2015>"
- "<1-28 th> {of |}<month> <1941-2015>"
- "{<1-28 00>/<1-12 00>/<1941-2015>|<1-12>/<1-28>/<50-99>|<1941-2015>-<1-12 00>-<1-28 00>|<1-28>.<1-12>.<1941-2015>}"
minutes: ["{00|15|30|30|30|45|10|20|40|50|05}"]
meridiem: ["{am|pm|pm| am| pm| pm| AM| PM| a.m.| p.m.}"]
time:
- "<1-11><meridiem>"
- "<1-11><meridiem>"
- "<1-12>:<minutes><meridiem>"
- "<1-12>{:|:|.}<minutes>{|<meridiem>}"
- "<6-22 00>:<minutes>"
- "{<2-11>|<2-11>|<2-11 word>}"
- "{half past|quarter past|quarter to|half|ten past|twenty to} {<1-12>|<1-12 word>}"
- "{<1-12>|<1-12 word>} {o'clock|o'clock|thirty}"
- "{{<6-11>|<6-11 word>|<6-11>:30} in the morning|{<1-5>|<1-5 word>} in the afternoon|{<5-10>|<5-10 word>|<5-9>:30} in the evening}"
- "{noon|noon|midday|12 noon|midnight|<10-20>h<minutes>|<10-20><minutes>|<1-11 word> {am|pm}|<1-11>pm}"
people: ["<2-8>", "<2-8>", "<2-8 word>", "<2-12 word>", "{<2-12>|<9-40>}"]
quantity: ["<1-6>", "<2-9>", "<1-6 word>", "<2-12 word>", "{<2-20>|<10-60>|<2-9>0|<13-30 word>}"]
duration:
- "{<2-8>|<2-6 word>} hours"
- "{15|20|30|40|45|60|90|twenty|thirty|ninety} {minutes|minutes|mins|min}"
- "{an hour|one hour|half an hour|an hour and a half|a couple of hours|1.5 hours|<2-6>{h|hrs| hrs}|half a day|<2-4 word> and a half hours}"
- "{{<2-10>|<2-6 word>} {days|weeks}|a week|a fortnight|a month|<2-12> months}"
amount: ["<1-9>{0|5}", "<1-9>{00|50}", "<5-99>", "<10-450>", "{<5-99>.{50|99|<##>}|<1-9>,{000|500|200}|<1-9>000}"]
money:
- "$<amount>"
- "{$|£|£|€}<amount>"
- "<amount> {dollars|pounds|euros|bucks|quid|USD|EUR}"
- "{{twenty|thirty|forty|fifty|sixty|eighty|<11-99 word>|a hundred|<2-9 word> hundred|<2-5 word> thousand} {dollars|pounds|euros|bucks}|<amount>|<amount>€|$<1-9>k|<amount>}"
phone:
- "07<###> <######>"
- "{<2-9><##>-|(<2-9><##>) |<2-9><##> }555-<####>"
- "<2-9><##>{-<###>-|.<###>.| <###> }<####>"
- "{07<#########>|<2-9><#########>}"
- "+{44 7<###> <######>|1 <2-9><##> <###> <####>|33 6 <##> <##> <##> <##>|49 1<##> <#######>|61 4<##> <###> <###>|91 9<####> <#####>|3538<########>}"
- "{020 <####> <####>|01<##> <###> <####>|04<##> <###> <###>|555-<####>}"
mailbox:
- "<first_name ascii>{.|_|}<surname ascii>"
- "<first_name ascii>{<##>|<1965-2004>|}"
- "{j|m|a|k|s|r|t}{.|}<surname ascii>{|<#>|<##>}"
- "{info|office|hello|accounts|bluefox<##>|night.owl|the<surname ascii>s|<first_name ascii>+home}"
email: ["<mailbox>@{gmail.com|gmail.com|outlook.com|yahoo.co.uk|hotmail.com|icloud.com|proton.me|example.com|example.org|mail.example.net|web.de|orange.fr|<surname ascii>.{com|io|co.uk|org}|<surname ascii>-group.com}"]
code:
- "<AA>{|-}<#####>"
- "<AAA>{-| |}{<###>|<####>}"
- "{<A#AA#A>|<AA#A##>|<#A##AA#>|<A#######>}"
- "{<######>|<########>|<#####>|#<#####>|<####> <####>}"
- "{REF|ORD|BK|INV|ACC|ID|CN}{-|/|}{<####>|<######>|<2024-2028>-<###>}"
- "{<##>-<####>-<AA>|<A##>-<AA#>|<####>-<A>|<AA>/<###>/<##>}"
postcode:
- "{SW|N|E|LS|M|B|BS|EH|CF|G|NE|OX|<AA>}<1-20> <#AA>"
- "{<AA><1-9><#AA>|<A#A> <#A#>|<1-9><###> <AA>|<2-7><###>}"
- "<#####>{||||-<####>}"
street:
- "{<surname>|<street_word>|<street_word>} {Street|St|Road|Rd|Avenue|Ave|Lane|Drive|Close|Way|Court|Crescent|Boulevard|Place|Terrace|Gardens}"
- "{<street_word> {Street|Road|Hill Road|Park Avenue}|{North|South|East|West|N|W} {<2-99 th>|<street_word>} {Street|Ave|St}}"
street_word: ["{Oak|Elm|Maple|Cedar|Willow|Birch|Chestnut|Mill|Church|High|Main|Market|Bridge|King|Queen|Victoria|Albert|Harbour|Lake|River|Orchard|Meadow|Sunset|Highland|Prospect|Union|Canal|Castle|Abbey|Spring|Juniper|Foundry|Quarry|Beacon|Larkspur|St John's|Windmill|Granite|Heron|Old Forge}"]
address:
- "<1-120> <street>"
- "<1-120> <street>"
- "{<100-4999>|<1-99>{a|b|B}} <street>"
- "<1-300> <street>, <city>"
- "{{Flat|Apt|Unit|Suite} <1-30>, <1-200> <street>|<1-999> <street>{,|} {Apt|apt|unit} <1-20>{|B}|<1-99> <street>, <postcode>}"
- "{<1-90> {Rue|rue|Avenue} {Lafayette|des Écoles|Émile Zola|de la Paix}|{Calle|Via|Rua} {Alcalá|Garibaldi|São Bento|Mayor} <1-90>|{Goethe|Bahnhof|Schön}straße <1-90>|<street_word> {Cottage|House|Farm}, <street>|<1-99> <street>}"
person:
- "<first_name> <surname>"
- "<first_name> <surname>"
- "<first_name> <surname>"
- "<first_name>"
- "{{Mr|Mrs|Ms|Dr|Dr.} <surname>|<first_name> <surname>-<surname>|<first_name> <A>. <surname>|<first_name> <first_name> <surname>|<A> <surname>}"
first_name:
- "{James|Mary|Tom|Sarah|Ben|Emily|Jack|Olivia|Sam|Kate|Dan|Lucy|Mike|Hannah|Chris|Megan|Pete|Jo|Will|Grace|Mark|Rose|April|Bill|Hope|Frank|Dawn|Graham|Tasha|DeShawn|Gwen|Rhys|Fiona|Callum|Maureen|Tyler}"
- "{José|María|Zoë|Chloé|André|Renée|François|Søren|Björn|Inés|Tomás|Siobhán|Seán|Niamh|Łukasz|Małgorzata|Jürgen|Anaïs|João|Lucía|Matteo|Giulia|Ingrid|Dmitri|Katya|Zsófia|Eleni|Nikos|Çağla|İbrahim|Joost|Marta|Jean-Luc}"
- "{Priya|Arjun|Ananya|Ravi|Deepa|Wei|Mei|Xin Yi|Hiroshi|Yuki|Min-jun|Soo-ah|Linh|Thảo|Aisha|Mohammed|Fatima|Omar|Yusuf|Leila|Noor|Kwame|Amara|Chidi|Ngozi|Thabo|Zanele|Tariq|Farah|Avi|Shira|Aroha|Keanu|Imran|Sana}"
surname:
- "{Smith|Jones|Taylor|Brown|Wilson|Davies|Clarke|Walker|Wright|Green|Hall|Baker|Young|King|Cook|Price|Bell|Fox|Day|Long|Whitfield|Ashworth|Pemberton|O'Brien|O'Neill|McAllister|MacLeod|Murphy|Jackson|Holloway|Pritchard|Sutton}"
- "{García|Fernández|Muñoz|Núñez|Müller|Schröder|Dubois|Lefèvre|Rossi|De Luca|Kowalski|Wójcik|Novák|Dvořák|Lindström|Sørensen|van der Berg|de Vries|Gonçalves|da Silva|Papadopoulos|Ivanova|Yılmaz|Öztürk|Horváth|Popescu|Virtanen}"
- "{Patel|Singh|Sharma|Iyer|Chatterjee|Khan|Hussain|Rahman|Chen|Wang|Li|Ng|Tanaka|Nakamura|Kim|Park|Nguyễn|Tran|Santos|Okafor|Adeyemi|Mensah|Dlamini|Mwangi|Haddad|Al-Farsi|Cohen|Levy|Tehrani|Abdi|Ngata}"
city:
- "{London|Manchester|Leeds|Bristol|Glasgow|Edinburgh|Cardiff|Belfast|Dublin|Cork|Galway|York|Bath|Reading|Hull|Derby|Norwich|Exeter|Swansea|Aberdeen|Inverness|Milton Keynes|Newcastle upon Tyne|Stoke-on-Trent|St Albans|King's Lynn|Brighton|Leicester|Plymouth|Sheffield|Dún Laoghaire}"
- "{New York|NYC|Boston|Chicago|Denver|Austin|Houston|Miami|Tampa|Seattle|Portland|Phoenix|Boise|Omaha|Tulsa|Nashville|St. Louis|Salt Lake City|New Orleans|Los Angeles|LA|San José|Ann Arbor|Des Moines|Albuquerque|Raleigh|Madison, WI|Columbus, Ohio|Toronto|Montréal|Québec City|Calgary|Halifax|Winnipeg}"
- "{Paris|Lyon|Nice|Orléans|Aix-en-Provence|Berlin|Munich|Köln|Düsseldorf|Zürich|Geneva|Vienna|Prague|Kraków|Łódź|Budapest|Madrid|Málaga|A Coruña|Lisbon|Porto|Rome|Milan|Naples|Athens|İstanbul|İzmir|Oslo|Tromsø|Malmö|Göteborg|Copenhagen|Helsinki|Reykjavík|Tallinn|The Hague|Antwerp|Split|Timișoara}"
- "{Tokyo|Osaka|Seoul|Busan|Shanghai|Xi'an|Hong Kong|Taipei|Singapore|Kuala Lumpur|Bangkok|Ho Chi Minh City|Đà Nẵng|Manila|Jakarta|Mumbai|Pune|Bengaluru|Lahore|Dhaka|Dubai|Amman|Tel Aviv|Cairo|Marrakesh|Lagos|Accra|Nairobi|Addis Ababa|Cape Town|Durban|Sydney|Perth|Wagga Wagga|Auckland|São Paulo|Brasília|Bogotá|Medellín|Lima|Buenos Aires|Mexico City|Cancún|Asunción}"
