"""Trains and exports a tiny network. Run it from the repository's root: python scripts/test_train.py"""

import json
import lzma
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import torch

import batches
import embedder
import weights
from export import export
from network import Network, Shape

DEFAULT = Path("models/default")


class Training(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.dir = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        examples = cls.dir / "examples.jsonl"
        source = "train/transcripts/tools-work-1.txt=48"
        subprocess.run(["go", "run", "./train/cmd/trainkit", "examples", "--out", examples, source], check=True)
        cls.groups = [batches.parse(line) for line in examples.read_text().splitlines()]
        (cls.dir / "examples.jsonl.xz").write_bytes(lzma.compress(examples.read_bytes()))
        torch.manual_seed(0)
        cls.network = Network(Shape(vocabulary=30522, layers=1, width=384, heads=12, inner=384))
        (cls.dir / "start").mkdir()
        for name in ("vocab.txt", "links.json"):
            shutil.copy(DEFAULT / name, cls.dir / "start")
        export(cls.network, cls.dir / "start", {"base": "none", "frames": 0, "core_hours": 0})

    def train(self, name):
        flags = {"examples": "examples.jsonl.xz", "start": "start", "work": f"{name}-work", "out": name}
        paths = [f"--{flag}={self.dir / path}" for flag, path in flags.items()]
        recipe = ["--plain", "--device=cpu", "--workers=1", "--frames=160", "--groups=1", "--rate=1e-3"]
        subprocess.run([sys.executable, "scripts/train.py", *paths, *recipe], check=True)
        return self.dir / name

    def test_a_run_learns_repeats_and_opens_in_go(self):
        first, second = self.train("first"), self.train("second")
        hashes = [json.loads((folder / "manifest.json").read_text())["sha256"] for folder in (first, second)]
        self.assertEqual(*hashes)
        before, after = (batches.evaluate(n, self.groups)["loss"] for n in (self.network, weights.from_folder(first)))
        self.assertLess(after, 0.8 * before)
        track = ["track", "--model", first, "--schema", "schemas/examples/pizza.yaml", "schemas/examples/pizza.jsonl"]
        subprocess.run(["go", "run", "./cmd/turnstate", *track], check=True, stdout=subprocess.DEVNULL)

    def test_the_embedder_learns_and_is_exported_as_trained(self):
        path = self.dir / "menus.jsonl"
        command = ["go", "run", "./train/cmd/trainkit", "menus", "--out", path, "train/transcripts/turning-1.txt"]
        subprocess.run(command, check=True)
        menus = [json.loads(line) for line in path.read_text().splitlines()]
        network = weights.from_folder(self.dir / "start")
        ids = menus[0]["requests"][0]
        with torch.no_grad():
            exported = embedder.Embedder(network)(network.words(torch.tensor(ids)))
            torch.testing.assert_close(embedder.embed(network, [ids, ids[:3]])[:1], exported, atol=1e-3, rtol=1e-3)

        def loss(of_values):
            chosen = embedder.choices(network, [menu for menu in menus if menu["of_values"] == of_values])
            return sum(torch.nn.functional.cross_entropy(*pair).item() for pair in chosen)

        before = loss(False), loss(True)
        embedder.train(network, menus, epochs=10)
        self.assertLess(loss(False), before[0])
        self.assertLess(loss(True), before[1])

    @torch.no_grad()
    def test_the_kernels_agree_with_plain_pytorch(self):
        self.network.plain = False
        fast = batches.run(self.network, self.groups[0])
        self.network.plain = True
        for a, b in zip(fast, batches.run(self.network, self.groups[0]), strict=True):
            torch.testing.assert_close(a, b, atol=0.01, rtol=1e-3)


if __name__ == "__main__":
    unittest.main()
