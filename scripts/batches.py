"""Reads the groups that `trainkit examples` writes, and scores a network on them."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from network import LAYOUT_VERSION, NEVER, Network, Tokens

# A frame is right when these are: together they decide the state.
STATE_HEADS = ("op", "value", "span")
Group = dict[str, Any]


def parse(line: str) -> Group:
    group: Group = json.loads(line)
    if group["layout"] != LAYOUT_VERSION:
        raise ValueError(f"the examples have layout {group['layout']}, and this script reads {LAYOUT_VERSION}")
    return group


def pad(rows: list[list[int]], value: int) -> Tensor:
    length = max(map(len, rows))
    return torch.tensor([row + [value] * (length - len(row)) for row in rows], dtype=torch.int32)


def tokens(sequences: list[Group]) -> Tokens:
    padding = {"kinds": -1, "owners": -1, "parents": -1}
    return Tokens(*(pad([s[field] for s in sequences], padding.get(field, 0)) for field in Tokens._fields))


def losses(network: Network, group: Group) -> tuple[Tensor, list[tuple[int, str, bool]]]:
    """Returns the summed loss, and for each label its frame, its head and whether it was met."""
    examples = group["examples"]
    scores, pointers = network(tokens([group["schema"]]), tokens(examples))

    # Cell -1 is the constant zero and cell -2 pads.
    flat = F.pad(F.pad(scores.flatten(1), (0, 1), value=NEVER), (0, 1))
    targets = [(i, t) for i, e in enumerate(examples) for t in e["targets"]]
    logits = flat[torch.tensor([i for i, _ in targets])[:, None], pad([t["c"] for _, t in targets], -2).long()]
    gold = torch.tensor([t["g"] for _, t in targets])
    loss = F.cross_entropy(logits, gold, reduction="none") @ torch.tensor([float(t["w"]) for _, t in targets])
    met = [(i, t["h"], ok) for (i, t), ok in zip(targets, (logits.argmax(1) == gold).tolist(), strict=True)]

    spans = [(i, p) for i, e in enumerate(examples) for p in e["pointers"] or []]
    if spans:
        frame, pointer, marker, start, end = torch.tensor([[i, p["p"], p["m"], p["f"], p["t"]] for i, p in spans]).T
        rows, at = pointers[frame, pointer, marker], torch.arange(pointers.shape[3])
        inside = (at >= start[:, None]) & (at < end[:, None])
        loss = loss - rows.masked_fill(~inside, NEVER).logsumexp(1) @ torch.tensor([float(p["w"]) for _, p in spans])
        hits = inside.gather(1, rows.argmax(1, keepdim=True))[:, 0].tolist()
        met += [(i, "span" if p["p"] < 2 else "system_span", ok) for (i, p), ok in zip(spans, hits, strict=True)]
    return loss, met


@torch.no_grad()
def evaluate(network: Network, groups: Iterable[Group]) -> dict[str, float]:
    """Returns the loss a frame and, for each head, the percentage of frames in which it is wholly right."""
    frames: Counter[str] = Counter()
    wrong: Counter[str] = Counter()
    total, count = 0.0, 0
    for group in groups:
        loss, met = losses(network, group)
        total, count = total + loss.item(), count + len(group["examples"])
        met += [(i, "state", ok) for i, head, ok in met if head in STATE_HEADS]
        frames.update(head for _, head in {(i, head) for i, head, _ in met})
        wrong.update(head for _, head in {(i, head) for i, head, ok in met if not ok})
    return {"loss": round(total / count, 3)} | {h: round(100 - 100 * wrong[h] / n, 1) for h, n in sorted(frames.items())}
