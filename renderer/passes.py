"""The passes that draw one sample of a frame, in their order."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property
from importlib import import_module

from renderer.buffers import Buffers
from renderer.drawer import Drawer
from renderer.finish import EDGE_COMPRESSION, Finish, lens_of
from renderer.gpu import start_drawing, texture
from renderer.hangar import Hangar, HangarFloor
from renderer.lamps import Lamps, any_lamps
from renderer.lighting import lamp_uniforms
from renderer.noise import shared_noise
from renderer.occlusion import Occlusion
from renderer.outdoors import Outdoors
from renderer.precipitation import Precipitation
from renderer.projection import camera_view, cropped
from renderer.quality import Quality
from renderer.sampling import Sample
from renderer.strips import Strip
from renderer.vehicles import VehicleDrawer
from renderer.vehicles.inspector import is_inspected
from renderer.view import View
from renderer.weather import WEATHERS
from timelines.frame import Frame


class Passes:
    def __init__(self, finish: Finish, drawers: Sequence[Drawer] | None, grime_texel: float) -> None:
        self._finish, self._given, self._grime_texel = finish, drawers, grime_texel
        self._made: dict[type[Drawer], Drawer] = {}
        self._floor, self._occlusion = HangarFloor(), Occlusion()
        self.noise = texture(shared_noise(), repeat=True, mipmaps=True)

    def forget_map(self) -> None:
        self._made = {}
        vars(self).pop("_outdoors", None)

    @cached_property
    def vehicles(self) -> VehicleDrawer:
        return VehicleDrawer(self._grime_texel)

    @cached_property
    def _hangar(self) -> Hangar:
        return Hangar()

    @cached_property
    def _outdoors(self) -> Outdoors:
        return Outdoors()

    def _drawers_for(self, frame: Frame, transparent: bool) -> list[Drawer]:
        if self._given is not None:
            return list(self._given)
        kinds = _drawer_kinds(replace(frame, map=None) if transparent else frame)
        self._made |= {kind: kind() for kind in kinds if kind not in self._made}
        return [self.vehicles, *(self._made[kind] for kind in kinds)]

    def setting(self, frame: Frame) -> Hangar | Outdoors:
        return self._hangar if frame.map is None else self._outdoors

    def draw(
        self,
        frame: Frame,
        buffers: Buffers,
        strip: Strip,
        quality: Quality,
        sample: Sample,
        layered: bool,
        transparent: bool,
    ) -> None:
        """Leave linear, premultiplied light in `buffers.lit`.

        With `layered`, the edges of what is opaque are drawn again, half a pixel away, sharing the rest of the work.
        """
        setting = self.setting(frame)
        drawers = self._drawers_for(frame, transparent) + ([] if transparent else [self._floor])

        solids = drawers
        if quality.lean and not any(vehicle.look.cut for vehicle in frame.vehicles):
            # Vehicles hide little there, and can be posed while the land's pixels are being filled.
            solids = sorted(drawers, key=lambda drawer: isinstance(drawer, VehicleDrawer))

        def draw_opaque(seen_from: View) -> None:
            for drawer in solids:
                if not (seen_from.shadow and quality.lean) or isinstance(drawer, VehicleDrawer):
                    drawer.draw_opaque(frame, seen_from)
                    start_drawing()

        sun = setting.sun(frame, sample)
        # Lamps and shadows are chosen for the whole picture, so that its strips agree.
        whole = camera_view(frame, (strip.whole, buffers.size[1]), quality, sample, sun)
        whole.uniforms.update(buffers.uniforms, noise_texture=self.noise, compression=EDGE_COMPRESSION)
        whole.uniforms.update(setting.uniforms(frame, whole))
        whole.uniforms.update(lamp_uniforms([light for drawer in drawers for light in drawer.lights(frame)], whole))
        view = cropped(whole, strip)
        shared = view.uniforms
        for drawer in drawers:
            drawer.prepare(frame, view)

        def draw_shadows() -> None:
            uncropped = view if view is whole else replace(whole, uniforms=shared | whole.uniforms)
            shared.update(setting.draw_shadows(frame, uncropped, draw_opaque))

        # No lean surface reads them, so they can be prepared while the land's pixels are being filled.
        late_shadows = quality.lean and frame.map is not None
        if not late_shadows:
            draw_shadows()

        lens = None
        if quality.level > 0 and sample.lens is None and not transparent:
            lens = lens_of(frame.camera, view, buffers.size[1])
        summed = layered or lens is not None

        def draw_layer(view: View, first: bool) -> None:
            buffers.geometry.bind()
            draw_opaque(view)
            buffers.albedo.bind()
            decal_view = view.at_stage("decal")
            for drawer in drawers:
                drawer.draw_decals(frame, decal_view)
            if late_shadows:
                draw_shadows()
            if first:
                shared.update(self._occlusion.draw(frame, view, buffers))
            target = buffers.opaque if summed else buffers.lit
            target.bind()
            if transparent:
                target.clear(depth=False)
            setting.lighting.draw(
                frame, view, backdrop=not transparent, summed=summed, blend="replace" if first else "add"
            )
            start_drawing()

        buffers.normals.clear()
        draw_layer(view, first=True)
        if layered:
            shifted = replace(sample, pixel=(sample.pixel[0] - 0.5, sample.pixel[1] - 0.5), phase=0.5)
            second = cropped(camera_view(frame, (strip.whole, buffers.size[1]), quality, shifted, sun), strip)
            with self._finish.on_edges(buffers, lens):
                draw_layer(replace(second, uniforms=shared | second.uniforms), first=False)
        if summed:
            self._finish.resolve(buffers)

        def draw_vehicles(mirrored: View) -> None:
            plain = all(not is_inspected(vehicle) for vehicle in frame.vehicles)
            for drawer in drawers:
                if plain and isinstance(drawer, VehicleDrawer):
                    drawer.draw_opaque(frame, mirrored)

        blended = view.at_stage("blended")
        for drawer in drawers:
            drawer.draw_mirrors(frame, blended, draw_vehicles)
        for drawer in drawers:
            drawer.draw_glaze(frame, blended)
        if lens:
            self._finish.defocus(buffers, lens)
        for drawer in drawers:
            drawer.draw_blended(frame, blended)


def _drawer_kinds(frame: Frame) -> list[type[Drawer]]:
    """Besides the vehicles'. Each is imported when a frame first needs it, so that a window opens sooner."""
    kinds: list[type[Drawer]] = []
    if any_lamps(frame):
        kinds.append(Lamps)
    if frame.map is not None:
        kinds.append(_imported("world.drawer", "WorldDrawer"))
    if frame.shells:
        kinds.append(_imported("shells", "ShellDrawer"))
    if frame.effects or (frame.map is not None and len(frame.map.plumes)):
        kinds.append(_imported("effects.drawer", "EffectsDrawer"))
    if frame.map is not None and WEATHERS[frame.sky.weather].fall:
        kinds.append(Precipitation)
    return kinds


@cache
def _imported(module: str, name: str) -> type[Drawer]:
    kind: type[Drawer] = getattr(import_module(f"renderer.{module}"), name)
    return kind
