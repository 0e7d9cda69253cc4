"""The pointer to the value that a user takes without saying it.

It is a word of the system's turn, or one of a short list of earlier values. Those
stay outside the encoder's layers, so the list adds little to the cost of a turn.
internal/layout/earlier.go describes them.
"""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

MAX_EARLIER, TEXTS, FEATURES = 24, 3, 9
KEY_WIDTH = 96
ABSENT = -1e4


class Earlier(NamedTuple):
    """Each is [batch, MAX_EARLIER, ...]; padding has features -1."""

    words: Tensor  # the mean embeddings of its service's name, its slot's name and its value, side by side
    markers: Tensor  # of the slot with the same name, or -1
    features: Tensor


class Sources(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.width = width
        self.query = nn.Linear(2 * width, KEY_WIDTH + 3)
        self.word_key = nn.Linear(width, KEY_WIDTH)
        self.earlier_key = nn.Sequential(
            nn.Linear(TEXTS * width + FEATURES + 1, 2 * KEY_WIDTH), nn.GELU(), nn.Linear(2 * KEY_WIDTH, KEY_WIDTH)
        )
        self.taken = nn.Linear(KEY_WIDTH + 2, width, bias=False)
        nn.init.zeros_(self.taken.weight)

    def forward(self, markers: Tensor, plain: Tensor, x: Tensor, system: Tensor, earlier: Earlier) -> tuple[Tensor, Tensor]:
        """Returns log probabilities over nothing, the earlier values and the tokens, and what the heads take from them."""
        query, none, by_name, by_likeness = self.query(torch.cat([markers, plain], dim=2)).split([KEY_WIDTH, 1, 1, 1], dim=2)
        texts = F.normalize(earlier.words.reshape(x.shape[0], MAX_EARLIER, TEXTS, self.width), dim=3)
        bits = (earlier.features[:, :, None] // 2 ** torch.arange(FEATURES, dtype=torch.int32, device=x.device) % 2).float()
        recency = (1 / torch.arange(1, MAX_EARLIER + 1, device=x.device) ** 0.5).expand(x.shape[0], -1)[:, :, None]
        keys = self.earlier_key(4 * torch.cat([texts.flatten(2), bits, recency], dim=2))
        same = (earlier.markers[:, None] == torch.ones_like(none).cumsum(1) - 1).float()
        likeness = F.normalize(plain, dim=2) @ texts[:, :, 1].transpose(1, 2)
        values = query @ keys.transpose(1, 2) * KEY_WIDTH**-0.5 + (1 + by_name) * same + 4 * (1 + by_likeness) * likeness
        values = values + ABSENT * (earlier.features[:, None] < 0).float()
        words = query @ self.word_key(x).transpose(1, 2) * KEY_WIDTH**-0.5 + ABSENT * (1 - system[:, None])
        sources = torch.cat([none + 4, values, words], dim=2).log_softmax(2)
        nothing, pointed = sources[:, :, :1].exp(), sources[:, :, 1 : 1 + MAX_EARLIER].exp()
        return sources, self.taken(torch.cat([pointed @ keys, 1 - nothing, pointed.sum(2, keepdim=True)], dim=2))
