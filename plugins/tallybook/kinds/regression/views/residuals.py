"""What each estimate left over, against the estimate."""

from dataclasses import replace

import numpy as np

from tallybook.kinds.regression.views.kit import cloud
from tallybook.text.messages import say
from tallybook.views.kit.charts.chart import Chart
from tallybook.views.kit.view import LABELS, Part, Request, View


def draw(request: Request) -> Part:
    examples = cloud.examples_of(request)
    estimates = [example.cases.estimate for example in examples]
    residuals = [example.cases.truth - example.cases.estimate for example in examples]
    # Zero has room on both sides, even if every estimate errs the same way.
    room = max(np.abs(each).max() for each in residuals) / 4 or 1
    x = cloud.axis("regression.estimate", examples[0].unit, estimates)
    y = cloud.axis("regression.residual", examples[0].unit, [*residuals, -room, room], steps=6)

    def blank() -> Chart:
        chart = Chart(say("regression.residuals_name"), x, y)
        chart.baseline((0, 0), say("regression.perfect"))
        return chart

    part = cloud.clouds(request, blank, residuals, ("mae", "rmse"))
    notes = [say("regression.above_the_line"), *part.notes]
    return replace(part, title=say("regression.residuals_title"), notes=notes)


VIEW = View(draw, LABELS, most=cloud.MOST_CHARTS)
