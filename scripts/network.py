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


class Schema(NamedTuple):
    """What the first pass leaves for the second."""

    owners: Tensor  # [length]
    words: Tensor  # [length, width]
    keys: list[Tensor]  # for each layer [1, heads, head width, length]
    values: list[Tensor]  # for each layer [1, heads, length, head width]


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

    def embed(self, t: Tokens, schema_owners: Tensor, schema_words: Tensor) -> Tensor:
        """A marker starts as [CLS] plus the mean of its element's words."""
        owned = (t.owners[:, :, None] == schema_owners).float()
        summary = owned @ schema_words / owned.sum(2, keepdim=True).clamp(min=1) ** 0.75
        bits = (t.features[:, :, None] // 2 ** torch.arange(FEATURES, dtype=torch.int32) % 2).float()
        x = self.words(t.ids) + summary + self.positions(t.positions) + self.new_kinds(t.kinds.clamp(min=0))
        return self.norm(x + bits @ self.new_features)

    def forward(self, schema: Tokens, t: Tokens) -> tuple[Tensor, Tensor]:
        """Encodes one schema and a batch of exchanges together, for training."""
        owners, words = schema.owners[0], self.words(schema.ids[0])
        batch, n, width = t.ids.shape[0], owners.shape[0], self.shape.width
        schema_bias, bias = attention_bias(schema, owners[:0]), attention_bias(t, owners)
        x = torch.cat([self.embed(schema, owners[:0], words[:0])[0], self.embed(t, owners, words).view(-1, width)])
        for layer in self.layers:
            schema_qkv, qkv = layer.qkv(x).split([n, x.shape[0] - n])
            sq, sk, sv = layer.split(schema_qkv, 1)
            q, k, v = layer.split(qkv, batch)
            k, v = (torch.cat([a.expand(batch, -1, -1, -1), b], dim=2) for a, b in ((sk, k), (sv, v)))
            attended = (
                F.scaled_dot_product_attention(sq, sk, sv, schema_bias),
                F.scaled_dot_product_attention(q, k, v, bias),
            )
            x = layer.finish(x, torch.cat([a.transpose(1, 2).reshape(-1, width) for a in attended]))
        return self.score(t, x[n:].view(batch, -1, width))

    def score(self, t: Tokens, x: Tensor) -> tuple[Tensor, Tensor]:
        """Returns scores [batch, markers, COLUMNS] and log pointers [batch, POINTERS, markers, length]."""
        x = self.new_norm(x)
        count = ((t.kinds[0] >= 0) & (t.kinds[0] <= VALUE)).sum()
        markers, parents = x[:, :count], t.parents[0, :count]
        query = self.new_query(markers).unflatten(2, (POINTERS, POINTER_WIDTH)).transpose(1, 2)
        key = self.new_key(x).unflatten(2, (POINTERS, POINTER_WIDTH)).permute(0, 2, 3, 1)
        sides = torch.tensor([USER, USER, SYSTEM, SYSTEM], dtype=torch.int32)[None, :, None, None]
        outside = torch.where(t.kinds[:, None, None] == sides, 0.0, NEVER)
        pointers = (query @ key * POINTER_WIDTH**-0.5 + outside).log_softmax(3)
        # Each slot, and each of its values, also sees the words that the slot points at.
        starts = pointers[:, ::2].exp()[:, :, parents]
        user, system = (starts @ x[:, None]).unbind(1)
        sureness = starts.amax(3).transpose(1, 2)
        hidden = self.new_hidden(torch.cat([markers, user, system, markers * user, sureness], dim=2))
        return self.new_scores(F.gelu(hidden)), pointers
