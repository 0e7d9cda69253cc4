package data

import (
	"slices"

	"github.com/turnstate/turnstate/schemas"
)

// multiwoz21Services describes the 30 scored slots of MultiWOZ 2.1, which has
// no schema of its own. The names are MultiWOZ 2.2's, so that one prediction
// format serves both; the descriptions are model-written.
func multiwoz21Services() []schemas.Service {
	areas := []string{"centre", "east", "north", "south", "west"}
	prices := []string{"cheap", "moderate", "expensive"}
	days := []string{"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"}
	counts := []string{"1", "2", "3", "4", "5", "6", "7", "8"}
	stations := []string{
		"birmingham new street", "bishops stortford", "broxbourne", "cambridge", "ely", "kings lynn", "leicester",
		"london kings cross", "london liverpool street", "norwich", "peterborough", "stansted airport", "stevenage",
	}

	return []schemas.Service{
		wozService("attraction", "Sights and things to do in town", []schemas.Slot{
			wozSlot("attraction-area", "Part of town where the attraction is", areas...),
			wozSlot("attraction-name", "Name of the attraction"),
			wozSlot("attraction-type", "Kind of attraction to visit",
				"architecture", "boat", "cinema", "college", "concerthall", "entertainment",
				"multiple sports", "museum", "nightclub", "park", "swimmingpool", "theatre"),
		}, schemas.Intent{Name: "find_attraction", Description: "Find a place to visit"}),

		wozService("hotel", "Hotels and guesthouses to stay at", []schemas.Slot{
			wozSlot("hotel-area", "Part of town where the hotel is", areas...),
			wozSlot("hotel-bookday", "Day of the week on which the stay begins", days...),
			wozSlot("hotel-bookpeople", "Number of guests staying at the hotel", counts...),
			wozSlot("hotel-bookstay", "Number of nights to stay", counts...),
			wozSlot("hotel-internet", "Whether the hotel has wifi or internet", "yes", "no"),
			wozSlot("hotel-name", "Name of the hotel or guesthouse"),
			wozSlot("hotel-parking", "Whether the hotel has parking", "yes", "no"),
			wozSlot("hotel-pricerange", "How expensive the hotel is", prices...),
			wozSlot("hotel-stars", "Number of stars that the hotel has", "0", "1", "2", "3", "4", "5"),
			wozSlot("hotel-type", "Kind of lodging, hotel or guesthouse", "guesthouse", "hotel"),
		}, schemas.Intent{Name: "find_hotel", Description: "Find a place to stay"},
			schemas.Intent{Name: "book_hotel", Description: "Reserve rooms for a stay", Transactional: true}),

		wozService("restaurant", "Places to eat and table reservations", []schemas.Slot{
			wozSlot("restaurant-area", "Part of town where the restaurant is", areas...),
			wozSlot("restaurant-bookday", "Day of the week of the table reservation", days...),
			wozSlot("restaurant-bookpeople", "Number of people at the table", counts...),
			wozSlot("restaurant-booktime", "Time of the table reservation"),
			wozSlot("restaurant-food", "Kind of food that the restaurant serves"),
			wozSlot("restaurant-name", "Name of the restaurant"),
			wozSlot("restaurant-pricerange", "How expensive the restaurant is", prices...),
		}, schemas.Intent{Name: "find_restaurant", Description: "Find a place to eat"},
			schemas.Intent{Name: "book_restaurant", Description: "Reserve a table", Transactional: true}),

		wozService("taxi", "Taxi rides around town", []schemas.Slot{
			wozSlot("taxi-arriveby", "Time by which the taxi must arrive at the destination"),
			wozSlot("taxi-departure", "Place where the taxi picks the user up"),
			wozSlot("taxi-destination", "Place that the taxi goes to"),
			wozSlot("taxi-leaveat", "Time at which the taxi leaves"),
		}, schemas.Intent{Name: "book_taxi", Description: "Order a taxi from one place to another", Transactional: true}),

		wozService("train", "Train times and tickets", []schemas.Slot{
			wozSlot("train-arriveby", "Time by which the train must arrive"),
			wozSlot("train-bookpeople", "Number of people who need train tickets", slices.Concat(counts, []string{"9", "10"})...),
			wozSlot("train-day", "Day of the week of the train journey", days...),
			wozSlot("train-departure", "Station or town that the train leaves from", stations...),
			wozSlot("train-destination", "Station or town that the train goes to", stations...),
			wozSlot("train-leaveat", "Time at or after which the train leaves"),
		}, schemas.Intent{Name: "find_train", Description: "Find a train for a journey"},
			schemas.Intent{Name: "book_train", Description: "Buy tickets for a train", Transactional: true}),
	}
}

// wozSlot makes a slot, categorical if it has values.
func wozSlot(name, description string, values ...string) schemas.Slot {
	return schemas.Slot{Name: name, Description: description, Categorical: len(values) > 0, Values: append([]string{}, values...)}
}

// wozService makes every slot optional in every intent, as MultiWOZ 2.2 does.
func wozService(name, description string, slots []schemas.Slot, intents ...schemas.Intent) schemas.Service {
	for i := range intents {
		intents[i].Required = []string{}
		intents[i].Optional = make(map[string]string, len(slots))
		for _, slot := range slots {
			intents[i].Optional[slot.Name] = schemas.DontCare
		}
	}
	return schemas.Service{Name: name, Description: description, Slots: slots, Intents: intents}
}
