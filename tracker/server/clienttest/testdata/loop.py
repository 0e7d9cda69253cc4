"""Runs a whole tool loop with OpenAI's Python client, plainly and streamed."""

import json
from pathlib import Path

import openai

client = openai.OpenAI(max_retries=0)  # the base URL and the key are in the environment
tools = json.loads(Path(__file__).with_name("tools.json").read_text())


def complete(messages, streamed):
    if not streamed:
        return client.chat.completions.create(model="turnstate", messages=messages, tools=tools, temperature=0).choices[0]
    with client.chat.completions.stream(model="turnstate", messages=messages, tools=tools) as stream:
        return stream.get_final_completion().choices[0]


for streamed in (False, True):
    messages = [{"role": "system", "content": "You help a shop's customers."}]
    calls = []
    for text in ("I want to cancel an order", "The order number is 58213", "yes"):
        messages.append({"role": "user", "content": text})
        while (choice := complete(messages, streamed)).finish_reason == "tool_calls":
            messages.append(choice.message)
            for call in choice.message.tool_calls:
                calls.append((text, call.function.name, json.loads(call.function.arguments)))
                messages.append({"role": "tool", "tool_call_id": call.id, "content": '{"refund": "$42"}'})
        messages.append(choice.message)
    assert calls == [("yes", "cancel_order", {"order_id": "58213"})], messages
    assert "$42" in messages[-1].content, messages

try:
    client.chat.completions.create(model="turnstate", messages=messages[:2], tools=tools, n=2)
except openai.BadRequestError as error:
    assert error.param == "n", error
else:
    raise AssertionError("n=2 was accepted")
