"""The shape that both networks have, and their weights as the bytes that src/scan/network.rs reads."""

import numpy as np
import torch
from torch import nn

from cells import OUTPUTS

# Inputs, outputs, kernel, stride, and whether it is pooled. src/scan/network.rs has the same table.
LAYERS = [
    (1, 16, 5, 2, False),
    (16, 32, 3, 1, True),
    (32, 48, 3, 1, True),
    (48, 64, 3, 1, False),
    (64, 96, 3, 1, False),
]


def network() -> nn.Sequential:
    steps: list[nn.Module] = []
    for inputs, outputs, kernel, stride, is_pooled in LAYERS:
        steps.append(nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False))
        steps += [nn.MaxPool2d(2)] * is_pooled + [nn.BatchNorm2d(outputs), nn.ReLU()]
    return nn.Sequential(*steps, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(LAYERS[-1][1], OUTPUTS))


def quantised(model: nn.Sequential) -> bytes:
    """For each layer: a scale and then a bias for each output as f32, and a byte for each weight.

    The bytes count 0, -1, 1, -2 and so on, since low ones take the least room in the bundle.
    """
    convolutions, norms = ([step for step in model if isinstance(step, kind)] for kind in (nn.Conv2d, nn.BatchNorm2d))
    layers = []
    for convolution, norm in zip(convolutions, norms, strict=True):
        gain = norm.weight / (norm.running_var + norm.eps).sqrt()
        layers.append((convolution.weight.permute(0, 2, 3, 1).flatten(1), gain, norm.bias - gain * norm.running_mean))
    layers.append((model[-1].weight, torch.ones(OUTPUTS), model[-1].bias))
    parts = []
    for weights, gain, bias in layers:
        step = weights.abs().amax(1) / 127
        whole = (weights / step[:, None]).round().to(torch.int8)
        parts += [step * gain, bias, (whole << 1) ^ (whole >> 7)]
    return b"".join(part.detach().numpy().tobytes() for part in parts)


@torch.no_grad()
def restore(model: nn.Sequential, written: bytes, cells: torch.Tensor) -> None:
    """Undoes `quantised`. The cells show what the normalisation has to make up for.

    Outputs that the bytes lack start as unlikely.
    """
    for step in model:
        if isinstance(step, (nn.Conv2d, nn.Linear)):
            inputs = step.weight[0].numel()
            outputs = min(len(step.weight), len(written) // (8 + inputs))
            count = outputs * inputs
            scale, bias = torch.tensor(np.frombuffer(written, np.float32, 2 * outputs)).view(2, -1)
            codes = torch.tensor(np.frombuffer(written, np.uint8, count, 8 * outputs)).view(outputs, -1).int()
            weights = ((codes >> 1) ^ -(codes & 1)).float()
            written = written[8 * outputs + count :]
        if isinstance(step, nn.Conv2d):
            length = weights.norm(dim=1) / 2
            step.weight.copy_((weights / length[:, None]).view(outputs, *step.kernel_size, -1).permute(0, 3, 1, 2))
        elif isinstance(step, nn.BatchNorm2d):
            step.weight.copy_(scale * length * cells.std((0, 2, 3)))
            step.bias.copy_(bias + scale * length * cells.mean((0, 2, 3)))
        elif isinstance(step, nn.Linear):
            step.weight.zero_()[:outputs] = weights * scale[:, None]
            step.bias.fill_(-3)[:outputs] = bias
        cells = step(cells)
