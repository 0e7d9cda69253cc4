"""Trains turnstate's encoder and writes a model folder. See docs/training.md.

Run it from the repository's root. It has Go write the examples, fine-tunes for
the time given, exports int8 ONNX and fits the links. Stopped at any point, the
same command resumes from its last checkpoint.
"""

import argparse
import json
import os
import shutil
import subprocess
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download

import batches
import weights
from export import export
from fit import Plan, Run, fit

DEFAULT_MODEL = Path("models/default")
# Each source's share of the frames.
SHARES = {"sgd": 0.3, "corpus": 0.2, "transcripts": 0.25, "multiwoz21": 0.2, "multiwoz22": 0.03, "extra": 0.02, "own": 0.3}
FRAMES_A_CORE_MINUTE = 1200
MOST_FRAMES = 400_000  # about 1.4 GB of examples; a longer run repeats them


def arguments() -> argparse.Namespace:
    p = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    p.add_argument("--sgd", type=Path, required=True, help="SGD in its official layout")
    p.add_argument("--multiwoz21", type=Path)
    p.add_argument("--multiwoz22", type=Path)
    p.add_argument("--extra", type=Path, help="the further public sets")
    p.add_argument("--own", type=Path, help="your own dialogues, in SGD's layout")
    p.add_argument("--corpus", type=Path, default=Path("train/corpus"))
    p.add_argument("--transcripts", type=Path, default=Path("train/transcripts"))
    p.add_argument("--start", default=str(DEFAULT_MODEL), help="a model folder, or an uncased BERT on the Hugging Face hub")
    p.add_argument("--work", type=Path, default=Path("build/training"), help="folder for examples and the checkpoint")
    p.add_argument("--out", type=Path, default=Path("build/model"), help="model folder to write")
    p.add_argument("--minutes", type=float, default=60, help="how long to train; 0 only exports")
    p.add_argument("--rate", type=float, default=2e-4, help="peak learning rate")
    p.add_argument("--decay", type=float, default=0.6, help="last share of the run over which the rate falls to zero")
    p.add_argument("--groups", type=int, default=3, help="groups of 8 frames in a step")
    p.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 4))
    p.add_argument("--blend", type=float, default=0, help="share of the --start folder's weights to average into the export")
    p.add_argument("--fp32", action="store_true", help="export without int8 weights, to measure what they cost")
    args = p.parse_args()
    if not 0 <= args.blend <= 1 or args.blend and not Path(args.start).is_dir():
        p.error("--blend takes a share from 0 to 1, and needs --start to be a model folder")
    return args


def trainkit(*args: object) -> None:
    subprocess.run(["go", "run", "./train/cmd/trainkit", *map(str, args)], check=True)


def begin(start: str, checkpoint: Path, vocabulary: Path) -> Run:
    if checkpoint.exists():
        print(f"resuming from {checkpoint}", flush=True)
        return Run.load(checkpoint)
    folder = Path(start)
    if not folder.is_dir():
        shutil.copyfile(hf_hub_download(start, "vocab.txt"), vocabulary)
        return Run.start(weights.from_pretrained(start), start)
    shutil.copyfile(folder / "vocab.txt", vocabulary)
    record = json.loads((folder / "manifest.json").read_text())["training"]
    run = Run.start(weights.from_folder(folder), record["base"])
    run.progress[1], run.progress[2] = record["frames"], 3600 * record["core_hours"]
    return run


def main() -> None:
    args = arguments()
    torch.set_num_threads(1)  # each worker is a process of its own
    torch.manual_seed(0)
    args.work.mkdir(parents=True, exist_ok=True)
    checkpoint, vocabulary = args.work / "checkpoint.pt", args.work / "vocab.txt"
    run = begin(args.start, checkpoint, vocabulary)

    examples = ["examples", "--vocabulary", vocabulary, "--out"]
    if args.minutes > 0:
        frames = min(MOST_FRAMES, max(1000, FRAMES_A_CORE_MINUTE * args.minutes * args.workers))
        shares = {getattr(args, name): share for name, share in SHARES.items() if getattr(args, name)}
        sources = [f"{folder}={int(frames * share / sum(shares.values()))}" for folder, share in shares.items()]
        # Seeding by progress gives each resumption examples of its own.
        trainkit(*examples, args.work / "train.jsonl", "--seed", int(run.progress[1]) + 1, *sources)
        fit(run, Plan(args.work / "train.jsonl", checkpoint, args.minutes, args.rate, args.decay, args.groups, args.workers))

    if args.blend:
        start = weights.from_folder(Path(args.start)).state_dict()
        run.network.load_state_dict({name: w.lerp(start[name], args.blend) for name, w in run.network.state_dict().items()})
    args.out.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(vocabulary, args.out / "vocab.txt")
    _, seen, seconds = run.progress.tolist()
    export(run.network, args.out, {"base": run.base, "frames": int(seen), "core_hours": round(seconds / 3600, 2)}, not args.fp32)
    linked = [folder for folder in (args.sgd, args.multiwoz21, args.own) if folder]
    trainkit("links", "--model", args.out, "--corpus", args.corpus, "--transcripts", args.transcripts, *linked)
    trainkit("calibrate", "--model", args.out, args.sgd)

    trainkit(*examples, args.work / "dev.jsonl", "--split", "dev", "--unseen", f"{args.sgd}=640")
    with (args.work / "dev.jsonl").open() as lines:
        print("unseen dev services:", json.dumps(batches.evaluate(run.network, map(batches.parse, lines))))


if __name__ == "__main__":
    main()
