"""Times the speed baseline: one pass of bert-base-uncased in fp32 over each frame's schema and exchange.

The benchmark in evalsgd runs this. It takes a JSON list of [schema, exchange]
pairs on standard input, and prints the seconds that all the passes took.
"""

import json
import sys
import time

import torch
from transformers import AutoModel, AutoTokenizer

NAME = "google-bert/bert-base-uncased"


@torch.inference_mode()
def main() -> None:
    torch.set_num_threads(int(sys.argv[1]))
    tokenizer, model = AutoTokenizer.from_pretrained(NAME), AutoModel.from_pretrained(NAME).eval()
    inputs = [tokenizer(*pair, truncation=True, return_tensors="pt") for pair in json.load(sys.stdin)]
    model(**inputs[0])
    began = time.perf_counter()
    for encoded in inputs:
        model(**encoded)
    print(time.perf_counter() - began)


if __name__ == "__main__":
    main()
