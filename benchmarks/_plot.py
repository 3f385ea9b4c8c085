"""Drawing times against sizes, a panel for each workload."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure


def draw(panels: Mapping[str, Mapping[str, Mapping[int, float]]], path: Path) -> None:
    """Each panel has named series, and each series has the seconds for each size."""
    figure = Figure(figsize=(12, 3.2), layout="constrained")
    all_axes = figure.subplots(1, len(panels), sharex=True, sharey=True, squeeze=False)[0]
    for axes, (title, panel) in zip(all_axes, panels.items(), strict=True):
        for label, seconds in panel.items():
            axes.loglog(list(seconds), list(seconds.values()), marker="o", label=label)
        axes.set_title(title, fontsize="medium")
        axes.grid(alpha=0.3)
    all_axes[0].set_ylabel("seconds")
    figure.supxlabel("items", fontsize="medium")
    figure.legend(
        *all_axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=2, frameon=False
    )
    path.parent.mkdir(exist_ok=True)
    figure.savefig(path, dpi=110)
