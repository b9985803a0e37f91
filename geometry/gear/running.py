"""Where the wheels and links of one side stand, in the (y, z) plane.

`pose_side` is also fit to be compiled, which this module leaves to callers that can afford to load numba.
"""

import math

import numpy as np

_NO_WHEELS = np.zeros((0, 5))


def measured(line: np.ndarray) -> np.ndarray:
    """(N, 3): a track's line, with the meters along it."""
    return np.column_stack([line, np.append(0, np.hypot(*(line[1:] - line[:-1]).T).cumsum())])


def link_poses(line: np.ndarray, count: int) -> np.ndarray:
    """(count, 3): the y, z and angle of each link."""
    pose_side(_NO_WHEELS, measured(line), np.zeros((count, 3)), 0.0, 0.0, frames := np.zeros((count, 4, 4)))
    return np.column_stack([frames[:, 1:3, 3], np.arctan2(frames[:, 2, 1], frames[:, 1, 1])])


def pose_side(
    wheels: np.ndarray, line: np.ndarray, rest_links: np.ndarray, travel: float, advance: float, frames: np.ndarray
) -> None:
    """Fill in blank hull_from_rest matrices, after `travel` meters in which the track has moved on by `advance` links.

    A row of `wheels`, which come first, is y and z at rest, the lift, the angle, and the radians that a meter adds.
    """
    count, row, pin_y, pin_z = len(rest_links), 0, 0.0, 0.0
    for step in range(len(frames) + 1):
        if step < len(wheels):
            bone, rest_y, rest_z = step, wheels[step, 0], wheels[step, 1]
            y, z, angle = rest_y, rest_z + wheels[step, 2], wheels[step, 3] + wheels[step, 4] * travel
        else:
            pin, last_y, last_z = step - len(wheels), pin_y, pin_z
            along = ((pin + advance) % count if advance else float(pin)) * line[-1, 2] / count
            row = 0 if along < line[row, 2] else row
            while row < len(line) - 2 and line[row + 1, 2] <= along:
                row += 1
            share = (along - line[row, 2]) / max(line[row + 1, 2] - line[row, 2], 1e-12)
            pin_y = line[row, 0] + (line[row + 1, 0] - line[row, 0]) * share
            pin_z = line[row, 1] + (line[row + 1, 1] - line[row, 1]) * share
            if not pin:  # a link lies between two
                continue
            bone, rest_y, rest_z = step - 1, rest_links[pin - 1, 0], rest_links[pin - 1, 1]
            y, z = (last_y + pin_y) / 2, (last_z + pin_z) / 2
            angle = math.atan2(last_z - pin_z, last_y - pin_y) - rest_links[pin - 1, 2]
        frame, sine, cosine = frames[bone], math.sin(angle), math.cos(angle)
        frame[0, 0] = frame[3, 3] = 1.0
        frame[1, 1], frame[1, 2], frame[1, 3] = cosine, -sine, y - cosine * rest_y + sine * rest_z
        frame[2, 1], frame[2, 2], frame[2, 3] = sine, cosine, z - sine * rest_y - cosine * rest_z
