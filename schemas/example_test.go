package schemas_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/turnstate/turnstate/schemas"
)

func ExampleService_Arguments() {
	services, err := schemas.Load("examples/pizza-tool.json")
	if err != nil {
		log.Fatal(err)
	}
	values := map[string]any{"size": "large", "quantity": "2", "toppings": []string{"ham"}, "delivery_address": "4 Elm Row"}
	call, err := services[0].Arguments("order_pizza", values, nil)
	if err != nil {
		log.Fatal(err)
	}
	text, _ := json.Marshal(call)
	fmt.Println(string(text))
	// Output: {"delivery":{"address":"4 Elm Row"},"quantity":2,"size":"large","toppings":["ham"]}
}

func ExampleFill() {
	type Order struct {
		Size     string   `slot:"size,required" description:"Size of the pizza" values:"small,large"`
		Toppings []string `description:"Toppings to put on the pizza"`
		Quantity int      `description:"Number of pizzas" min:"1" default:"1"`
	}
	pizza := schemas.Service{Name: "Pizza", Description: "Order pizza"}
	if err := pizza.AddIntent(schemas.Intent{Name: "Order", Description: "Order a pizza", Transactional: true}, Order{}); err != nil {
		log.Fatal(err)
	}

	var order Order
	if err := schemas.Fill(&order, map[string]any{"size": "large", "toppings": []string{"ham", "basil"}}, nil); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", order)
	// Output: {Size:large Toppings:[ham basil] Quantity:1}
}
