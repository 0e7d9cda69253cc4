// Package schemas describes to the tracker what users can ask for.
//
// A [Service] has [Intent]s, the things that a user can ask it to do, and
// [Slot]s, the pieces of information that they take and return. The model knows
// them only by their names and descriptions, so write those as you would for a
// new colleague.
//
// # Reading
//
// [Load] and [Parse] recognise a file by its shape: the terse YAML form, SGD's
// format, OpenAI functions, Anthropic tools, an MCP tools/list result, JSON
// Schema or OpenAPI 3. The terse form looks like this:
//
//	service: Pizza
//	description: Order pizza for delivery
//	slots:
//	  size: {description: Size of the pizza, values: [small, large]}
//	  address: Street address to deliver to
//	intents:
//	  Order:
//	    description: Order a pizza
//	    required: [size, address]
//
// Other formats can say more than a Service can hold. Load passes over that;
// [Check] returns a [Report] that names each such thing with its file and line.
// [Format] writes services in the terse form, and [Examples] holds some to start from.
//
// In Go, write a Service literal and call [Validate], or let a struct with tags
// define an intent through [Service.AddIntent].
//
// # Making the call
//
// Nested parameters become flat slots, and each intent remembers where they came
// from. [Service.Arguments] turns canonical values back into the shape that the
// tool expects, and [Fill] puts them into a struct. Both convert types; neither
// checks bounds or patterns again, which is the tracker's work.
//
// Nothing here opens a network connection or any file but those it is given.
package schemas
