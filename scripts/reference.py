"""Writes the reference outputs that Go's tests are held to. Run it from the repository's root.

The token ids and offsets come from Hugging Face's tokenizer. The scores come
from the training network in fp32, with the default model's weights, on inputs
that the encoder's test writes.
"""

import json
import random
import subprocess
import tempfile
from pathlib import Path

import torch
from tokenizers import BertWordPieceTokenizer

import batches
import weights

MODEL = Path("models/default")
TEXTS = [
    "A large margherita for 7, no, make it 8:30pm!",
    "Café in Zürich, then İstanbul for €30",
    "7\u00a0pm or 8\u202fpm\tplease\r\n",
    "🍕🍕 two pizzas 👍🏽 to Łódź",
    "Ⱥ ß ǅ ΣΟΦΟΣ Straße ﬁne",
    "Cafe\u0301 nai\u0308ve e\u0301te\u0301",
    "东京から서울까지",
    "zero\u200bwidth soft\u00adhyphen \x00nul \ufffd",
    "jo.o'neil+x@example.com, +44 (0)20 7946-0000 “quoted” — dash…",
    "x" * 101 + " " + "ab" * 50,
    "",
]
ALPHABET = "aeiostnZ09 ,'-$é\u0301ÅçñİıȺжЩλ中の한€½\u00a0\u200d😀\t"


def write_tokens() -> None:
    tokenizer, rng = BertWordPieceTokenizer(str(MODEL / "vocab.txt"), lowercase=True), random.Random(0)
    with Path("internal/wordpiece/testdata/reference.jsonl").open("w") as out:
        for text in TEXTS + ["".join(rng.choices(ALPHABET, k=16)) for _ in range(150)]:
            encoding = tokenizer.encode(text, add_special_tokens=False)
            print(json.dumps({"text": text, "ids": encoding.ids, "offsets": encoding.offsets}), file=out)


@torch.no_grad()
def write_scores() -> None:
    network = weights.from_folder(MODEL)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["go", "test", "./encoder", "-run", "PyTorch", "-inputs", f"{folder}/inputs.json"], check=True)
        cases = json.loads(Path(folder, "inputs.json").read_text())
    with Path("encoder/testdata/reference.jsonl").open("w") as out:
        for case in cases:
            scores, pointers, *_ = batches.run(
                network, {"schema": case["schema"], "examples": [case["input"] | {"earlier": None}]}
            )
            rounded = [[round(x, 2) for x in t.flatten().tolist()] for t in (scores, pointers.exp())]
            print(json.dumps(dict(zip(("scores", "pointers"), rounded, strict=True)), separators=(",", ":")), file=out)


if __name__ == "__main__":
    write_tokens()
    write_scores()
