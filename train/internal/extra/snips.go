package extra

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
)

// snipsForms describes SNIPS's intents. Entities that are only grammar, such as
// "my" or "this", have no field and stay unlabelled.
var snipsForms = []form{
	{"PlaylistEditor", "Keeps the user's playlists", "AddToPlaylist", "Add music to a playlist", true, []field{
		{"playlist", "Name of the playlist to add to", []string{"Which playlist should it go in?", "What is the playlist?"}},
		{"artist", "Musician or band whose music is added", []string{"Who is it by?"}},
		{"entity_name", "Title of the song or album to add", []string{"What is the title?"}},
	}},
	{"DiningConcierge", "Finds somewhere to eat and reserves it", "BookRestaurant", "Reserve a place to eat or drink", true, []field{
		{"restaurant_name", "Name of the establishment", []string{"Which place did you have in mind?"}},
		{"restaurant_type", "Kind of establishment, such as pub or diner", nil},
		{"cuisine", "Style of cooking", []string{"What sort of food do you fancy?"}},
		{"served_dish", "A dish that the place should serve", []string{"Is there a dish you are after?"}},
		{"party_size_number", "How many people are eating", nil},
		{"timeRange", "When the booking is for", nil},
		{"city", "Town or city", []string{"In which town?"}},
		{"state", "State or territory", nil},
		{"country", "Country", []string{"What is the country?"}},
		{"poi", "Landmark or spot that it should be near", nil},
		{"facility", "Amenity that it must have", nil},
		{"sort", "How well regarded it should be", nil},
	}},
	{"Forecasts", "Forecasts for anywhere in the world", "GetWeather", "Get the forecast for a place and time", false, []field{
		{"city", "Town or city to forecast", []string{"Which town do you want the forecast for?"}},
		{"state", "State or territory to forecast", nil},
		{"country", "Country to forecast", nil},
		{"geographic_poi", "Park, reserve or other natural site", []string{"Which park is that?"}},
		{"timeRange", "Day or time that the forecast is for", []string{"For when?"}},
		{"condition_description", "Kind of weather asked about, such as snow or fog", nil},
		{"condition_temperature", "Word for the warmth or cold asked about", nil},
	}},
	{"Jukebox", "Streams recordings", "PlayMusic", "Start playing music", false, []field{
		{"artist", "Performer to listen to", []string{"Who would you like to hear?"}},
		{"track", "Title of the song", []string{"Which song?", "What is the track?"}},
		{"album", "Title of the album", []string{"From which album?"}},
		{"playlist", "Name of the playlist", nil},
		{"genre", "Style of music", nil},
		{"year", "Year or decade of the music", nil},
		{"service", "App or streaming provider to use", nil},
		{"sort", "Which to put first, such as the newest or best", nil},
	}},
	{"BookRatings", "Records readers' opinions of what they read", "RateBook", "Give a score to a written work", true, []field{
		{"object_name", "Title of the work", []string{"Which title are you rating?"}},
		{"rating_value", "Score that the reader gives", []string{"What score do you give it?"}},
		{"best_rating", "Highest score on the scale", nil},
	}},
	{"WorksCatalogue", "Catalogue of books, shows, games and other works", "SearchCreativeWork", "Look up a work by its title", false, []field{
		{"object_name", "Title to look for", []string{"What is it called?", "What is the title?"}},
		{"object_type", "Kind of work, such as novel or painting", nil},
	}},
	{"CinemaListings", "What is on at cinemas", "SearchScreeningEvent", "Find when and where films are shown", false, []field{
		{"movie_name", "Title of the film", []string{"Which film?"}},
		{"location_name", "Name of the cinema or chain", []string{"At which cinema?"}},
		{"timeRange", "When the showing should be", nil},
		{"spatial_relation", "How near the cinema should be", nil},
	}},
}

type snipsExample struct {
	Data []struct{ Text, Entity string }
}

func loadSnips(dir string) ([]schemas.Service, []data.Dialogue, error) {
	var services []schemas.Service
	var out []data.Dialogue
	for _, f := range snipsForms {
		path := filepath.Join(dir, "snips", "2017-06-custom-intent-engines", f.intent, "train_"+f.intent+"_full.json")
		var file map[string][]snipsExample
		if err := readJSON(path, &file); err != nil {
			return nil, nil, err
		}
		services = append(services, f.schema())
		for i, e := range file[f.intent] {
			if text, mentions := e.join(f); usable(text) && distinct(mentions) {
				out = append(out, dialogue(fmt.Sprintf("snips/%s/%d", f.intent, i), f.service, userTurn(f.service, f.intent, text, mentions)))
			}
		}
	}
	return services, out, nil
}

func (e snipsExample) join(f form) (text string, mentions []mention) {
	for _, part := range e.Data {
		if value := strings.TrimSpace(part.Text); value != "" && f.field(part.Entity) != nil {
			start := len(text) + strings.Index(part.Text, value)
			mentions = append(mentions, mention{part.Entity, start, start + len(value)})
		}
		text += part.Text
	}
	return strings.TrimRight(text, " \r\n"), mentions
}
