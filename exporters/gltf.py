"""Binary glTF of a vehicle, or of one frame of a scene."""

import math
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import trimesh
from PIL import Image
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial

from exporters.output import format_of, write_bytes
from geometry.colors import linear
from geometry.materials import MATERIAL_INDEX, MATERIALS
from geometry.model import HULL_BONE, TURRET_BONE, Model
from geometry.paint import pattern_image, pattern_uvs
from geometry.posing import bone_matrices
from geometry.transforms import placement
from maps.export import world_meshes
from maps.model import MapModel, Ruin
from renderer.atmosphere import daylight
from renderer.projection import FAR, basis_toward
from specs.paints import Paint
from timelines.frame import Frame, PosedVehicle, Vector

# Ours has y forward and z up; glTF has +Y up, +Z forward and +X to the left.
GLTF_FROM_OURS = np.array([[-1.0, 0, 0, 0], [0, 0, 1, 0], [0, 1, 0, 0], [0, 0, 0, 1]])
WHOLE_VEHICLES = 14  # those nearest the camera; each takes about 7 MB
_FAR_LEVEL = 2
SOOT = "#26211e"
SUN_LUX = 683 * math.pi  # at the usual 683 lumens a watt, this shows white as 1, as our own sun does

Json = dict[str, Any]


def export_vehicle(target: Path, model: Model, paint: str | None = None) -> None:
    document = _Document()
    _add_vehicle(document, PosedVehicle(model, paint=paint), parent=None, prefix="")
    document.write(target)


def export_frame(target: Path, frame: Frame, actors: Iterable[str], aspect: float = 16 / 9, credit: str = "") -> None:
    """Takes a name for each of the frame's vehicles."""
    document = _Document()
    _add_camera_and_sun(document, frame, aspect)
    if credit:
        document.extra["asset"] = {"version": "2.0", "copyright": credit}
    ranks = np.argsort([math.dist(each.world_from_hull[:3, 3], frame.camera.position) for each in frame.vehicles])
    for name, vehicle, rank in zip(actors, frame.vehicles, ranks.argsort(), strict=True):
        node = document.add_node(name, None, vehicle.world_from_hull)
        _add_vehicle(document, vehicle, node, f"{node}-", 0 if rank < WHOLE_VEHICLES else _FAR_LEVEL)
    if frame.map:
        _add_world(document, frame.map, frame.camera.position, frame.ruin)
    document.write(target)


class _Document:
    """A trimesh scene, with what trimesh cannot say patched into the JSON as it is written. Takes our own axes."""

    def __init__(self) -> None:
        self.extra: Json = {}
        self.node_extra: dict[str, Json] = {}
        self._scene = trimesh.Scene(base_frame="(root)")
        self._materials: dict[str, PBRMaterial] = {}
        self._colors: dict[str, list[float]] = {}
        self._names: set[str] = set()

    def add_node(self, name: str, parent: str | None, matrix: np.ndarray, mesh: str | None = None) -> str:
        """Gives the node's name, which is changed if it was taken."""
        name = trimesh.util.unique_name(name, self._names)
        self._names.add(name)
        converted = GLTF_FROM_OURS @ matrix @ GLTF_FROM_OURS
        self._scene.graph.update(name, parent, matrix=converted, **({"geometry": mesh} if mesh else {}))
        return name

    def add_mesh(
        self,
        name: str,
        positions: np.ndarray,
        normals: np.ndarray,
        triangles: np.ndarray,
        visual: TextureVisuals,
        colors: np.ndarray | None = None,
    ) -> str:
        name = trimesh.util.unique_name(name, self._scene.geometry)
        turn = GLTF_FROM_OURS[:3, :3]
        self._scene.geometry[name] = trimesh.Trimesh(
            positions @ turn, triangles, vertex_normals=normals @ turn, visual=visual, process=False
        )
        if colors is not None:
            self._scene.geometry[name].vertex_attributes["color"] = colors.clip(0, 1).astype(np.float32)
        return name

    def material(self, name: str, color: np.ndarray, roughness: float, metalness: float, **more: Any) -> PBRMaterial:
        if name not in self._materials:
            self._materials[name] = PBRMaterial(name, roughnessFactor=roughness, metallicFactor=metalness, **more)
            self._colors[name] = [*color.tolist(), 1.0]  # trimesh would round linear colors to bytes
        return self._materials[name]

    def write(self, target: Path) -> None:
        format_of(target, [".glb"])
        write_bytes(target, trimesh.exchange.gltf.export_glb(self._scene, True, tree_postprocessor=self._patch))

    def _patch(self, tree: Json) -> None:
        tree.update(self.extra)
        tree["asset"]["generator"] = "Hulldown"
        for node in tree["nodes"]:
            node.update(self.node_extra.get(node["name"], {}))
        for material in tree["materials"]:
            material["pbrMetallicRoughness"]["baseColorFactor"] = self._colors[material["name"]]
        for mesh in tree["meshes"]:
            for attributes in (primitive["attributes"] for primitive in mesh["primitives"]):
                if "_color" in attributes:  # the only way to have trimesh write colors as floats
                    attributes["COLOR_0"] = attributes.pop("_color")


def _add_vehicle(document: _Document, vehicle: PosedVehicle, parent: str | None, prefix: str, level: int = 0) -> None:
    """Nodes for the hull, the turret and each mount, on their pivots. Wheels, links and hatches are baked as posed."""
    model, rig, mesh = vehicle.model, vehicle.model.rig, vehicle.model.mesh(level)
    hull_from_rest = bone_matrices(rig, vehicle.articulation)
    parts = {HULL_BONE: ("hull", -1, np.zeros(3)), TURRET_BONE: ("turret", HULL_BONE, rig.ring)}
    for mount, name in zip(rig.mounts, model.spec.mounts, strict=True):
        main = mount is rig.mounts[rig.weapons[0].mount]
        parts[mount.bone] = "gun" if main else f"{name}-mount", TURRET_BONE, mount.trunnion

    corner = mesh.triangles[:, 0]
    owners, layers = _owning_parts(model, len(hull_from_rest))[mesh.bones[corner]], mesh.layers[corner]
    is_armor = np.array([*(layer.kind == "main" for layer in model.layers), False])[layers]
    # Each triangle's group is its material, except that a part's armor is one mesh.
    groups = np.where(is_armor, -1, mesh.materials[corner])
    drawn = ~np.isin(layers, list(vehicle.spent_tiles))
    uvs = pattern_uvs(mesh, model.spec.paint_named(vehicle.paint))

    nodes, hull_from_node = {-1: parent}, {-1: np.eye(4)}
    for bone, (name, above, pivot) in parts.items():
        hull_from_node[bone] = hull_from_rest[bone] @ placement(pivot)
        local = np.linalg.inv(hull_from_node[above]) @ hull_from_node[bone]
        nodes[bone] = document.add_node(prefix + name, nodes[above], local)
        node_from_rest = np.linalg.inv(hull_from_node[bone]) @ hull_from_rest
        own = drawn & (owners == bone)
        for group in np.unique(groups[own]).tolist():
            used, corners = np.unique(mesh.triangles[own & (groups == group)].ravel(), return_inverse=True)
            matrices = node_from_rest[mesh.bones[used]]
            positions = np.einsum("nij,nj->ni", matrices[:, :3, :3], mesh.positions[used]) + matrices[:, :3, 3]
            normals = np.einsum("nij,nj->ni", matrices[:, :3, :3], mesh.normals[used])
            # As bytes, rows sort several times as fast. Adding 0 makes one of -0 and 0.
            rows = (np.hstack([positions, normals]).astype(np.float32) + 0).view("V24").ravel()
            _, kept, welded = np.unique(rows, return_index=True, return_inverse=True)
            material = _vehicle_material(document, vehicle, MATERIAL_INDEX["paint"] if group < 0 else group, prefix)
            uv = uvs[used[kept]] * (1, -1) + (0, 1) if material.baseColorTexture else None  # trimesh flips v
            label = f"{prefix}{name}-{'armor' if group < 0 else MATERIALS[group].name}"
            visual = TextureVisuals(uv, material)
            added = document.add_mesh(label, positions[kept], normals[kept], welded[corners].reshape(-1, 3), visual)
            document.add_node(label, nodes[bone], np.eye(4), added)


def _owning_parts(model: Model, bone_count: int) -> np.ndarray:
    """For each bone, that of the hull, the turret or the mount that carries it."""
    rig = model.rig
    owners = np.full(bone_count, HULL_BONE)
    owners[: rig.frame_count] = range(rig.frame_count)
    for weapon in rig.weapons:
        owners[weapon.bone] = rig.mounts[weapon.mount].bone
    for hatch in rig.hatches:
        owners[hatch.bone] = hatch.parent
    return owners


def _vehicle_material(document: _Document, vehicle: PosedVehicle, index: int, prefix: str) -> PBRMaterial:
    material, paint = MATERIALS[index], vehicle.model.spec.paint_named(vehicle.paint)
    patterned = material.color is None and paint.pattern != "plain" and vehicle.charred < 0.5
    color = np.ones(3) if patterned else linear(material.color or paint.colors[0])
    return document.material(
        prefix + material.name,
        color + (linear(SOOT) - color) * vehicle.charred,
        material.roughness,
        material.metalness,
        baseColorTexture=_pattern(paint) if patterned else None,
    )


@lru_cache(maxsize=64)
def _pattern(paint: Paint) -> Image.Image:
    return Image.fromarray(pattern_image(paint))


def _add_world(document: _Document, land: MapModel, eye: Vector, ruin: Ruin | None) -> None:
    world = document.add_node("map", None, np.eye(4))
    for mesh in world_meshes(land, eye, ruin):
        surface = document.material(f"map-{mesh.roughness:g}", np.ones(3), mesh.roughness, 0.0, doubleSided=True)
        added = document.add_mesh(
            mesh.name, mesh.positions, mesh.normals, mesh.triangles, TextureVisuals(material=surface), mesh.colors
        )
        if mesh.instances is None:
            document.add_node(mesh.name, world, np.eye(4), added)
        else:
            for number, matrix in enumerate(mesh.instances, 1):
                document.add_node(f"{mesh.name}-{number}", world, matrix, added)


def _add_camera_and_sun(document: _Document, frame: Frame, aspect: float) -> None:
    """Both look along their own -Z with +Y up, which are our -y and z."""
    camera, light = frame.camera, daylight(frame.sky)
    across, up, _ = basis_toward(light.direction)
    lens, sun = np.eye(4), np.eye(4)
    lens[:3] = np.column_stack(
        [np.cross(camera.up, camera.forward), np.negative(camera.forward), camera.up, camera.position]
    )
    sun[:3, :3] = np.column_stack([np.negative(across), light.direction, up])
    document.node_extra[document.add_node("camera", None, lens)] = {"camera": 0}
    document.node_extra[document.add_node("sun", None, sun)] = {"extensions": {"KHR_lights_punctual": {"light": 0}}}

    strength = max(float(light.color.max()), 1e-9)
    perspective = {"yfov": math.radians(camera.fov), "aspectRatio": aspect, "znear": 0.1, "zfar": FAR}
    lamp = {
        "name": "sun",
        "type": "directional",
        "color": (light.color / strength).tolist(),
        "intensity": strength * SUN_LUX,
    }
    document.extra = {
        "cameras": [{"name": "camera", "type": "perspective", "perspective": perspective}],
        "extensions": {"KHR_lights_punctual": {"lights": [lamp]}},
        "extensionsUsed": ["KHR_lights_punctual"],
    }
