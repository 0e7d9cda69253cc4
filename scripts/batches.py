"""Reads the groups that `trainkit examples` writes, and scores a network on them."""

import json
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from network import LAYOUT_VERSION, NEVER, USER, Network, Outputs, Tokens
from sources import MAX_EARLIER, TEXTS, Earlier

# A frame is right when these are: together they decide the state.
STATE_HEADS = ("op", "value", "span")
Group = dict[str, Any]
Met = list[tuple[int, str, bool]]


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


def earlier(network: Network, examples: list[Group]) -> Earlier:
    blank = {"w": [[]] * TEXTS, "m": -1, "f": -1}
    rows = [((e["earlier"] or []) + [blank] * MAX_EARLIER)[:MAX_EARLIER] for e in examples]
    bags = [bag for row in rows for value in row for bag in value["w"]]
    offsets = torch.tensor([0, *accumulate(map(len, bags[:-1]))])
    words = F.embedding_bag(
        torch.tensor([i for bag in bags for i in bag], dtype=torch.long), network.words.weight, offsets, mode="mean"
    )
    return Earlier(
        words.view(len(rows), MAX_EARLIER, -1), *(pad([[value[key] for value in row] for row in rows], -1) for key in "mf")
    )


def run(network: Network, group: Group) -> Outputs:
    return network(tokens([group["schema"]]), tokens(group["examples"]), earlier(network, group["examples"]))


def choice_loss(scores: Tensor, targets: list[tuple[int, Group]], met: Met) -> Tensor:
    # Cell -1 is the constant zero and cell -2 pads.
    flat = F.pad(F.pad(scores.flatten(1), (0, 1), value=NEVER), (0, 1))
    logits = flat[torch.tensor([i for i, _ in targets])[:, None], pad([t["c"] for _, t in targets], -2).long()]
    gold = torch.tensor([t["g"] for _, t in targets])
    met += [(i, t["h"], ok) for (i, t), ok in zip(targets, (logits.argmax(1) == gold).tolist(), strict=True)]
    return F.cross_entropy(logits, gold, reduction="none") @ torch.tensor([float(t["w"]) for _, t in targets])


def source_loss(sources: Tensor, targets: list[tuple[int, Group]], met: Met) -> Tensor:
    rows = sources[[i for i, _ in targets], [t["m"] for _, t in targets]]
    gold = F.pad(rows, (0, 1), value=NEVER)[torch.arange(len(rows))[:, None], pad([t["c"] for _, t in targets], -1).long()]
    met += [
        (i, "source", ok) for (i, t), ok in zip(targets, (gold.amax(1) >= rows.amax(1)).tolist(), strict=True) if t["c"] != [0]
    ]
    return -gold.logsumexp(1) @ torch.tensor([float(t["w"]) for _, t in targets])


def tag_loss(tags: Tensor, examples: list[Group], met: Met) -> Tensor:
    gold = torch.zeros_like(tags)
    for i, e in enumerate(examples):
        gold[i].view(-1)[e["tags"] or []] = 1
    trained = pad([[int(kind == USER and e["tags"] is not None) for kind in e["kinds"]] for e in examples], 0)[:, :, None]
    wrong = (((tags > 0) != gold) * trained).sum((1, 2)).tolist()
    met += [(i, "tags", not wrong[i]) for i, e in enumerate(examples) if e["tags"]]
    return (F.binary_cross_entropy_with_logits(tags, gold, reduction="none") * trained).sum()


def losses(network: Network, group: Group) -> tuple[Tensor, Met]:
    """Returns the summed loss, and for each label its frame, its head and whether it was met."""
    examples = group["examples"]
    scores, pointers, more, tags, sources = run(network, group)
    met: Met = []
    loss = tag_loss(tags, examples, met)
    for output, further in ((scores, False), (more, True)):
        if targets := [(i, t) for i, e in enumerate(examples) for t in e["targets"] or [] if t.get("m", False) == further]:
            loss = loss + choice_loss(output, targets, met)
    if targets := [(i, t) for i, e in enumerate(examples) for t in e["sources"] or []]:
        loss = loss + source_loss(sources, targets, met)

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
