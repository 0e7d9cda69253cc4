"""The training loop.

On a CPU each core runs its own process on its own groups and updates one shared
set of weights without locks. Unlike threads that meet at every matrix product,
this loses nothing when another program takes a core for a while. A GPU runs one
process, in plain PyTorch. The learning rate follows the frames seen, so with one
process a seed and a recipe repeat a run.
"""

import ctypes
import json
import lzma
import os
import platform
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import torch
import torch.multiprocessing as mp
from torch import Tensor

import int8
import muon
from batches import Group, losses, parse
from network import Network, Shape

WARMUP_STEPS = 60
CHECKPOINT_SECONDS = 180


@dataclass
class Plan:
    examples: Path
    checkpoint: Path
    first: int  # the frames that the network had seen when the run began
    frames: int
    rate: float
    decay: float  # the last share of the run, over which the rate falls to zero
    batch: int  # frames in a step
    workers: int
    device: str
    plain: bool
    minutes: float  # after which the run stops early


@dataclass
class Run:
    """All that a checkpoint holds. Its tensors are shared between the workers."""

    network: Network
    moments: dict[str, dict[str, Tensor]]
    progress: Tensor  # steps, frames, core-seconds, and the groups read from the present examples
    base: str

    @staticmethod
    def start(network: Network, base: str) -> "Run":
        moments = {
            name: {"step": torch.zeros(()), "exp_avg": torch.zeros_like(p), "exp_avg_sq": torch.zeros_like(p)}
            for name, p in network.named_parameters()
            if p.requires_grad
        }
        return Run(network, moments, torch.zeros(4, dtype=torch.float64), base)

    @staticmethod
    def load(path: Path) -> "Run":
        saved = torch.load(path, map_location="cpu")
        network = Network(Shape(*saved["shape"]))
        network.load_state_dict(saved["weights"])
        return Run(network, saved["moments"], saved["progress"], saved["base"])

    def move(self, device: str) -> None:
        self.network.to(device)
        self.moments = {name: {key: t.to(device) for key, t in state.items()} for name, state in self.moments.items()}

    def save(self, path: Path) -> None:
        saved = {"shape": tuple(self.network.shape), "weights": self.network.state_dict()}
        torch.save(saved | {"moments": self.moments, "progress": self.progress, "base": self.base}, f"{path}.part")
        os.replace(f"{path}.part", path)


def rate_factor(name: str, layers: int) -> float:
    """The heads learn fastest, and the lowest pretrained layers slowest."""
    if name.startswith(("new_features", "new_kinds", "new_cues.input")):
        return 1.0  # any faster, their noise drowns the words that they are added to
    if name.startswith("new_"):
        return 4.0
    depth = int(name.split(".")[1]) + 1 if name.startswith("layers.") else 0
    return 0.3 + 0.7 * depth / layers


def endless_lines(path: Path) -> Iterator[str]:
    while True:
        with lzma.open(path, "rt") if path.suffix == ".xz" else path.open() as lines:
            yield from lines


def batched(groups: Iterator[Group], size: int) -> Iterator[tuple[list[Group], int]]:
    """Yields groups that together have at least so many frames, and how many."""
    batch, frames = [], 0
    for group in groups:
        batch.append(group)
        if (frames := frames + len(group["examples"])) >= size:
            yield batch, frames
            batch, frames = [], 0


def keep_freed_memory() -> None:
    """Stops glibc from unmapping each large tensor, only to fault it in again."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max = -1, -4
        ctypes.CDLL(None).mallopt(trim_threshold, 2**31 - 1)
        ctypes.CDLL(None).mallopt(mmap_max, 0)


def work(worker: int, run: Run, plan: Plan, end: float) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.set_default_device(None if plan.device == "cpu" else plan.device)
    keep_freed_memory()
    refresh = (lambda: None) if plan.plain else int8.enable(run.network)
    trained = {name: p for name, p in run.network.named_parameters() if p.requires_grad}
    factors = {name: rate_factor(name, run.network.shape.layers) for name in trained}
    matrices = {name: p for name, p in trained.items() if name.startswith("layers.") and p.ndim == 2}
    optimiser = torch.optim.AdamW(
        [{"params": [p], "factor": factors[name]} for name, p in trained.items() if name not in matrices],
        betas=(0.9, 0.99),
        weight_decay=0.0,
        fused=True,
    )
    for name, p in trained.items():
        optimiser.state[p] = run.moments[name]
    groups = map(parse, islice(endless_lines(plan.examples), int(run.progress[3]) + worker, None, plan.workers))
    saved, recent = time.time(), []
    for batch, frames in batched(groups, plan.batch):
        steps, seen, _, _ = run.progress.tolist()
        if (left := plan.first + plan.frames - seen) <= 0 or time.time() > end:
            break
        began, total = time.process_time(), 0.0
        for group in batch:
            loss = losses(run.network, group)[0] / frames
            loss.backward()
            total += loss.item()
        recent.append(total)
        torch.nn.utils.clip_grad_norm_(trained.values(), 5.0, foreach=True)
        rate = plan.rate * min(1.0, (steps + 1) / WARMUP_STEPS, left / (plan.frames * plan.decay + 1e-9))
        for settings in optimiser.param_groups:
            settings["lr"] = rate * settings["factor"]
        optimiser.step()
        for name, p in matrices.items():
            muon.step(p, run.moments[name]["exp_avg"], rate * factors[name])
        run.network.zero_grad(set_to_none=False)
        refresh()
        run.progress += torch.tensor([1, frames, time.process_time() - began, len(batch)], device="cpu")
        if worker == 0 and time.time() - saved > CHECKPOINT_SECONDS:
            run.save(plan.checkpoint)
            print(
                json.dumps({"steps": steps, "frames": seen, "left": left, "loss": round(sum(recent) / len(recent), 3)}),
                flush=True,
            )
            saved, recent = time.time(), []
    torch.set_default_device(None)


def fit(run: Run, plan: Plan) -> None:
    end = time.time() + 60 * plan.minutes
    if plan.device != "cpu":
        run.move(plan.device)
        work(0, run, plan, end)
        run.move("cpu")
    else:
        run.network.share_memory()
        for tensor in (run.progress, *(t for state in run.moments.values() for t in state.values())):
            tensor.share_memory_()
        # Forking is safe only while this process has started no compute threads.
        mp.start_processes(work, (run, plan, end), plan.workers, start_method="fork")
    run.save(plan.checkpoint)
