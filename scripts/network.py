"""The encoder: a BERT with a cached schema, marker tokens and scoring heads.

internal/layout describes the input and gives the scores their meaning. The
constants below mirror its kinds of token and its sizes.
"""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

LAYOUT_VERSION = 1
SERVICE, INTENT, SLOT, VALUE, SYSTEM, USER, SCHEMA = range(7)
FEATURES, COLUMNS, POINTERS = 25, 49, 4
NEVER = -1e4
# Attention to other elements' markers starts low, which leaves the pretrained
# model's view of each text nearly undisturbed.
FAINT = -1.5
POINTER_WIDTH = 96


class Tokens(NamedTuple):
    """Integer tensors of shape [batch, length]; padding has kind -1."""

    ids: Tensor
    positions: Tensor
    kinds: Tensor
    owners: Tensor
    parents: Tensor
    features: Tensor


class Shape(NamedTuple):
    vocabulary: int
    layers: int
    width: int
    heads: int
    inner: int


class Layer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heads, self.head_width = shape.heads, shape.width // shape.heads
        self.qkv = nn.Linear(shape.width, 3 * shape.width)
        self.mix = nn.Linear(shape.width, shape.width)
        self.mix_norm = nn.LayerNorm(shape.width, eps=1e-12)
        self.up = nn.Linear(shape.width, shape.inner)
        self.down = nn.Linear(shape.inner, shape.width)
        self.down_norm = nn.LayerNorm(shape.width, eps=1e-12)

    def split(self, x: Tensor, batch: int) -> tuple[Tensor, ...]:
        """Turns rows of qkv into three tensors [batch, heads, length, head width]."""
        return x.view(batch, -1, 3, self.heads, self.head_width).permute(2, 0, 3, 1, 4).unbind(0)

    def finish(self, x: Tensor, attended: Tensor) -> Tensor:
        x = self.mix_norm(x + self.mix(attended))
        return self.down_norm(x + self.down(F.gelu(self.up(x))))


def attention_bias(t: Tokens, schema_owners: Tensor) -> Tensor:
    """Returns [batch, 1, length, schema length + length]: who attends to whom."""
    kind, owner, parent = t.kinds[:, :, None], t.owners[:, :, None], t.parents[:, :, None]
    other, other_owner, other_parent = t.kinds[:, None], t.owners[:, None], t.parents[:, None]
    own_words = (schema_owners == owner) | (schema_owners == parent)
    exchange = (other == SYSTEM) | (other == USER)
    kin = (other >= 0) & (other <= VALUE) & (other_parent == parent)
    near = torch.where(kind == SCHEMA, other_owner == owner, exchange | kin | (other == SERVICE))
    faint = (kind != SCHEMA) & ((other == INTENT) | (other == SLOT) | ((other == VALUE) & (kind > VALUE)))
    live = torch.where(near, 0.0, torch.where(faint, FAINT, NEVER))
    return torch.cat([torch.where(own_words, 0.0, NEVER), live], dim=2)[:, None]


def attend(q: Tensor, k: Tensor, v: Tensor, bias: Tensor) -> Tensor:
    """Returns [batch, length, heads, head width]."""
    # At these sizes plain products beat the fused CPU kernel.
    return ((q * q.shape[3] ** -0.5 @ k.transpose(2, 3)).add_(bias).softmax(3) @ v).transpose(1, 2)


def count_markers(t: Tokens) -> Tensor:
    return ((t.kinds[0] >= 0) & (t.kinds[0] <= VALUE)).sum()


class Network(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        width = shape.width
        self.words = nn.Embedding(shape.vocabulary, width).requires_grad_(False)
        self.positions = nn.Embedding(512, width)
        self.norm = nn.LayerNorm(width, eps=1e-12)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))
        self.new_kinds = nn.Embedding(SCHEMA + 1, width)
        self.new_features = nn.Parameter(torch.randn(FEATURES, width) * 0.004)
        self.new_query = nn.Linear(width, POINTERS * POINTER_WIDTH)
        self.new_key = nn.Linear(width, POINTERS * POINTER_WIDTH)
        self.new_norm = nn.LayerNorm(width)
        self.new_hidden = nn.Linear(4 * width + 2, width)
        self.new_scores = nn.Linear(width, COLUMNS)

    def embed(self, t: Tokens, words: Tensor, schema_owners: Tensor, schema_words: Tensor) -> Tensor:
        """A marker starts as [CLS] plus the mean of its element's words."""
        owned = (t.owners[:, :, None] == schema_owners).float()
        summary = owned @ schema_words / owned.sum(2, keepdim=True).clamp(min=1) ** 0.75
        bits = (t.features[:, :, None] // 2 ** torch.arange(FEATURES, dtype=torch.int32) % 2).float()
        x = words + summary + self.positions(t.positions) + self.new_kinds(t.kinds.clamp(min=0))
        return self.norm(x + bits @ self.new_features)

    def forward(self, schema: Tokens, t: Tokens) -> tuple[Tensor, Tensor]:
        """Encodes one schema and a batch of exchanges together, for training."""
        owners, words = schema.owners[0], self.words(schema.ids[0])
        batch, n, width = t.ids.shape[0], owners.shape[0], self.shape.width
        schema_bias, bias = attention_bias(schema, owners[:0]), attention_bias(t, owners)
        markers = int(count_markers(t))
        marker_bias, word_bias = bias[:, :, :markers].contiguous(), bias[:, :, markers:, n:].contiguous()
        x = self.embed(t, self.words(t.ids), owners, words).view(-1, width)
        x = torch.cat([self.embed(schema, words[None], owners[:0], words[:0])[0], x])
        for layer in self.layers:
            schema_qkv, qkv = layer.qkv(x).split([n, x.shape[0] - n])
            sq, sk, sv = layer.split(schema_qkv, 1)
            q, k, v = layer.split(qkv, batch)
            # Only markers see the schema, which spares the exchange most of the work.
            all_k, all_v = (torch.cat([a.expand(batch, -1, -1, -1), b], dim=2) for a, b in ((sk, k), (sv, v)))
            marker_q, word_q = q.split([markers, q.shape[2] - markers], dim=2)
            live = torch.cat([attend(marker_q, all_k, all_v, marker_bias), attend(word_q, k, v, word_bias)], dim=1)
            x = layer.finish(x, torch.cat([attend(sq, sk, sv, schema_bias).reshape(-1, width), live.view(-1, width)]))
        return self.score(t, self.new_norm(x[n:]).view(batch, -1, width))

    def score(self, t: Tokens, x: Tensor) -> tuple[Tensor, Tensor]:
        """Returns scores [batch, markers, COLUMNS] and log pointers [batch, POINTERS, markers, length]."""
        count = count_markers(t)
        markers, parents = x[:, :count], t.parents[0, :count]
        query = self.new_query(markers).view(x.shape[0], -1, POINTERS, POINTER_WIDTH).transpose(1, 2)
        key = self.new_key(x).view(x.shape[0], -1, POINTERS, POINTER_WIDTH).permute(0, 2, 3, 1)
        sides = torch.tensor([USER, USER, SYSTEM, SYSTEM], dtype=torch.int32)[None, :, None, None]
        outside = torch.where(t.kinds[:, None, None] == sides, 0.0, NEVER)
        pointers = (query @ key * POINTER_WIDTH**-0.5 + outside).log_softmax(3)
        # Each slot, and each of its values, also sees the words that the slot points at.
        starts = pointers[:, ::2].exp()[:, :, parents]
        user, system = (starts @ x[:, None]).unbind(1)
        sureness = starts.amax(3).transpose(1, 2)
        hidden = self.new_hidden(torch.cat([markers, user, system, markers * user, sureness], dim=2))
        return self.new_scores(F.gelu(hidden)), pointers
