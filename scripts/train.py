"""Trains turnstate's encoder and writes a model folder. See docs/training.md.

Run it from the repository's root. It has Go write the examples, fine-tunes,
exports int8 ONNX and fits the links. Stopped at any point, the
same command resumes from its last checkpoint.
"""

import argparse
import json
import math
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
# Each source's share of the frames. Text by people, and on varied schemas, has most.
SHARES = {
    "sgd": 0.21,
    "corpus": 0.07,
    "transcripts": 0.48,
    "multiwoz21": 0.09,
    "multiwoz22": 0.01,
    "extra": 0.03,
    "talk": 0.11,
    "own": 0.3,
}
FRAMES_A_CORE_MINUTE = 1200
MOST_FRAMES = 400_000  # about 2 GB of examples; a longer run repeats them


def arguments() -> argparse.Namespace:
    p = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    p.add_argument("--sgd", type=Path, help="SGD in its official layout")
    p.add_argument("--multiwoz21", type=Path)
    p.add_argument("--multiwoz22", type=Path)
    p.add_argument("--extra", type=Path, help="the further public sets")
    p.add_argument("--talk", type=Path, help="the public sets of people's typing and of described tools")
    p.add_argument("--own", type=Path, help="your own dialogues, in SGD's layout")
    p.add_argument("--corpus", type=Path, default=Path("train/corpus"))
    p.add_argument("--transcripts", type=Path, default=Path("train/transcripts"))
    p.add_argument("--examples", type=Path, help="train on what `trainkit examples` wrote, plain or .xz, and do without Go")
    p.add_argument("--start", default=str(DEFAULT_MODEL), help="a model folder, or an uncased BERT on the Hugging Face hub")
    p.add_argument("--work", type=Path, default=Path("build/training"), help="folder for examples and the checkpoint")
    p.add_argument("--out", type=Path, default=Path("build/model"), help="model folder to write")
    p.add_argument("--frames", type=int, help="length of the run; by default what the workers do in --minutes")
    p.add_argument("--minutes", type=float, help="stop after so long; 0 only exports")
    p.add_argument("--seed", type=int, default=0)
    p.add_argument("--rate", type=float, default=2e-4, help="peak learning rate")
    p.add_argument("--decay", type=float, default=0.6, help="last share of the run over which the rate falls to zero")
    p.add_argument("--groups", type=int, default=16, help="a step takes 8 frames for each")
    p.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 4))
    p.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    p.add_argument("--plain", action="store_true", help="do without the CPU kernels, as on a GPU")
    p.add_argument("--blend", type=float, default=0, help="share of the --start folder's weights to average into the export")
    p.add_argument("--fp32", action="store_true", help="export without int8 weights, to measure what they cost")
    args = p.parse_args()
    if not 0 <= args.blend <= 1 or args.blend and not Path(args.start).is_dir():
        p.error("--blend takes a share from 0 to 1, and needs --start to be a model folder")
    if not args.sgd and not args.examples:
        p.error("give --sgd, or --examples")
    if args.device != "cpu":
        args.plain, args.workers = True, 1
    if args.frames is None:
        args.frames = int(FRAMES_A_CORE_MINUTE * args.workers * (60 if args.minutes is None else args.minutes))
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


def train(run: Run, args: argparse.Namespace, vocabulary: Path) -> None:
    """Goes on with the run that is under way in the work folder, or begins one."""
    record, seen = args.work / "run.json", int(run.progress[1])
    recipe = {"frames": args.frames, "seed": args.seed, "examples": str(args.examples)}
    saved = json.loads(record.read_text()) if record.exists() else {}
    examples = args.examples or args.work / "train.jsonl"
    if saved.get("recipe") != recipe or seen >= saved["first"] + args.frames:
        if not args.examples:
            shares = {getattr(args, name): share for name, share in SHARES.items() if getattr(args, name)}
            scale = min(MOST_FRAMES, max(1000, args.frames)) / sum(shares.values())
            sources = [f"{folder}={int(scale * share)}" for folder, share in shares.items()]
            # Seeding by progress too gives each run examples of its own.
            trainkit("examples", "--vocabulary", vocabulary, "--out", examples, "--seed", args.seed + seen + 1, *sources)
        saved, run.progress[3] = {"recipe": recipe, "first": seen}, 0
        record.write_text(json.dumps(saved))
    settings = (args.rate, args.decay, 8 * args.groups, args.workers, args.device, args.plain, args.minutes or math.inf)
    fit(run, Plan(examples, args.work / "checkpoint.pt", saved["first"], args.frames, *settings))


def finish(run: Run, args: argparse.Namespace, vocabulary: Path) -> None:
    """Fits what ships beside the network, and reports on dev."""
    linked = [folder for folder in (args.sgd, args.multiwoz21, args.own) if folder]
    trainkit("links", "--model", args.out, "--corpus", args.corpus, "--transcripts", args.transcripts, *linked)
    trainkit("calibrate", "--model", args.out, args.sgd, *(["--talk", args.talk] if args.talk else []))
    trainkit(
        "examples", "--vocabulary", vocabulary, "--out", args.work / "dev.jsonl", "--split", "dev", "--unseen", f"{args.sgd}=640"
    )
    with (args.work / "dev.jsonl").open() as lines:
        print("unseen dev services:", json.dumps(batches.evaluate(run.network, map(batches.parse, lines))))


def main() -> None:
    args = arguments()
    torch.set_num_threads(1)  # each worker is a process of its own
    torch.manual_seed(args.seed)
    args.work.mkdir(parents=True, exist_ok=True)
    vocabulary = args.work / "vocab.txt"
    run = begin(args.start, args.work / "checkpoint.pt", vocabulary)
    if args.frames > 0 and args.minutes != 0:
        train(run, args, vocabulary)
    if args.blend:
        start = weights.from_folder(Path(args.start), run.network).state_dict()
        run.network.load_state_dict({name: w.lerp(start[name], args.blend) for name, w in run.network.state_dict().items()})
    args.out.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(vocabulary, args.out / "vocab.txt")
    # These do not depend on the network's layers, and the next step may not run.
    for name in ("links.json", "embedder.onnx"):
        if (Path(args.start) / name).exists() and not (args.out / name).exists():
            shutil.copyfile(Path(args.start) / name, args.out / name)
    _, seen, seconds, _ = run.progress.tolist()
    export(run.network, args.out, {"base": run.base, "frames": int(seen), "core_hours": round(seconds / 3600, 2)}, not args.fp32)
    if not args.examples:
        finish(run, args, vocabulary)


if __name__ == "__main__":
    main()
