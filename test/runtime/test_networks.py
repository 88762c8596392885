"""Our exported graphs, with our own preprocessing, against transformers' own pipelines."""

import imgviz
import numpy as np
import pytest
import torch
import transformers

from scene_llm_ros.api import MapperSettings, ModelSettings
from scene_llm_ros.bench.baseline import Normalise, sam_config
from scene_llm_ros.encoders.image_text import ImageEncoder, TextEncoder
from scene_llm_ros.encoders.patches import PatchEncoder, pool
from scene_llm_ros.geometry.images import box_ious, mask_box, resized
from scene_llm_ros.perception.clip_tokenizer import clip_tokenizer
from scene_llm_ros.perception.detector import Detector
from scene_llm_ros.perception.effort import EFFORTS
from scene_llm_ros.perception.open_detector import OpenDetector, QueryEncoder
from scene_llm_ros.perception.segmenter import BOX_LABELS, POINT_LABELS, Segmenter
from scene_llm_ros.runtime.hub import fetch_model
from scene_llm_ros.runtime.loader import Runtime
from scene_llm_ros.runtime.torch_backend import TorchNetwork
from scene_llm_ros.vocabulary.things import load_vocabulary
from support import tote

SIGLIP, NAMES = ModelSettings().image_text_encoder, MapperSettings()
EFFORT = EFFORTS[NAMES.quality]


class TorchOnCpu(Runtime):
    """The CUDA back end's code, on the CPU unless there is a GPU."""

    def load(self, graph):
        return TorchNetwork(graph, "cuda" if torch.cuda.is_available() else "cpu")


@pytest.fixture(params=[Runtime, TorchOnCpu])
def runtime(request):
    return request.param(ModelSettings(backend="cpu", int8=False))


@pytest.fixture(scope="module")
def siglip_reference():
    processor = transformers.AutoProcessor.from_pretrained(SIGLIP)
    inputs = processor(
        text=["a photo of a Red mug, chipped!"],
        images=resized(tote.data()["rgb"], 224, 224),
        padding="max_length",
        return_tensors="pt",
    )
    with torch.no_grad():
        return transformers.SiglipModel.from_pretrained(SIGLIP)(**inputs)


def test_siglip_embeds_as_transformers_does(runtime, siglip_reference):
    image = ImageEncoder(runtime, SIGLIP).encode(tote.data()["rgb"])
    text = TextEncoder(runtime, SIGLIP).encode("Red mug, chipped!")
    assert image @ siglip_reference.image_embeds[0].numpy() > 0.9999
    assert text @ siglip_reference.text_embeds[0].numpy() > 0.9999


def test_dino_patches_are_those_of_transformers(runtime):
    rgb = resized(tote.data()["rgb"], 336, 252)
    pixels = (rgb / 255 - [0.485, 0.456, 0.406]) / [0.229, 0.224, 0.225]
    model = transformers.Dinov2Model.from_pretrained(
        fetch_model(NAMES.patch_encoder, "patch_encoder").folder
    )
    with torch.no_grad():
        expected = model(torch.tensor(pixels).permute(2, 0, 1)[None].float()).last_hidden_state
    patches = PatchEncoder(runtime, NAMES.patch_encoder).encode(rgb)
    assert np.abs(patches.reshape(-1, 384) - expected[0, 1:].numpy()).max() < 0.05


def test_pooling_takes_every_patch_that_a_mask_touches_once():
    patches, mask = np.arange(6.0).reshape(2, 3, 1), np.zeros((20, 30), bool)
    mask[:10, :10] = mask[19, 29] = True
    assert pool(patches, mask) == [2.5]


def test_sam_cuts_out_the_book_from_a_box_and_from_a_point(runtime):
    truth = tote.true_mask(tote.BOOK)
    box = np.array(mask_box(truth)) / (640, 480, 640, 480)
    image = Segmenter(runtime, NAMES.segmenter, EFFORT.segmenter_px).encode(
        tote.data()["rgb"], truth.shape
    )
    for (masks,) in (image.masks_in_boxes(box), image.masks_at_points((box[:2] + box[2:]) / 2)):
        assert max((m.pixels & truth).sum() / (m.pixels | truth).sum() for m in masks) > 0.8


@pytest.mark.parametrize("side_px", sorted({effort.segmenter_px for effort in EFFORTS.values()}))
def test_our_leaner_sam_gives_the_masks_of_transformers(side_px):
    model = fetch_model(NAMES.segmenter, "segmenter")
    rgb = torch.tensor(resized(tote.data()["rgb"], side_px, side_px))[None].float()
    box, point = side_px * torch.tensor([[0.2, 0.3], [0.6, 0.7]]), torch.full((1, 2), side_px / 2)
    sam = transformers.Sam2Model.from_pretrained(model.folder, config=sam_config(model, side_px))
    ours = Segmenter(TorchOnCpu(ModelSettings(backend="cpu")), NAMES.segmenter, side_px)
    encoded = ours.encode(rgb[0].byte().numpy(), (1, 1))
    with torch.no_grad():
        image = sam.get_image_embeddings(Normalise(model)(rgb))
        for places, labels, as_documented in (
            (box, BOX_LABELS, {"input_boxes": box.reshape(1, 1, 4)}),
            (point, POINT_LABELS, {"input_points": point[None, None]}),
        ):
            expected = sam(image_embeddings=image, **as_documented)
            logits, quality = encoded.decoders[labels](*encoded.features, places[None].numpy())
            assert np.abs(logits - expected.pred_masks[0].numpy()).max() < 0.01
            assert np.abs(quality - expected.iou_scores[0].numpy()).max() < 1e-3


def test_our_owl_gives_the_boxes_and_logits_of_transformers():
    model, labels = fetch_model(NAMES.open_detector, "open_detector"), ["book", "Red mug, chipped!"]
    rgb = torch.tensor(resized(tote.data()["rgb"], 768, 768))[None].float()
    tokenizer = transformers.CLIPTokenizer.from_pretrained(model.folder)
    texts = tokenizer([f"a photo of a {own}" for own in labels], padding=True, return_tensors="pt")
    queries = QueryEncoder(Runtime(ModelSettings(backend="cpu")), NAMES.open_detector).encode(
        labels
    )
    with torch.no_grad():
        owl = transformers.OwlViTForObjectDetection.from_pretrained(model.folder)
        expected = owl(**texts, pixel_values=Normalise(model)(rgb))
    detector = OpenDetector(
        TorchOnCpu(ModelSettings(backend="cpu")), NAMES.open_detector, (768, 768), load_vocabulary()
    )
    boxes, weights, biases = detector._network(rgb.numpy())
    assert np.abs(boxes - expected.pred_boxes.numpy()).max() < 1e-3
    assert np.abs(weights @ queries.T + biases - expected.logits.numpy()).max() < 0.02


def test_every_label_is_split_into_the_tokens_of_transformers():
    model = fetch_model(NAMES.open_detector, "open_detector")
    texts = [*load_vocabulary().visible_labels, "Zoë's  USB-C hub #12", "水壺", "it'll do " * 9]
    theirs = transformers.CLIPTokenizer.from_pretrained(model.folder)
    expected = theirs(texts, truncation=True, max_length=16).input_ids
    assert [own.ids for own in clip_tokenizer(model, 16).encode_batch(texts)] == expected


def test_the_open_detector_boxes_the_book_whatever_the_images_shape():
    runtime, size_px = Runtime(ModelSettings(backend="cpu")), EFFORT.open_detector_px
    detector = OpenDetector(runtime, NAMES.open_detector, size_px, load_vocabulary())
    for below, beside in ((0, 0), (0, 250), (250, 0)):
        rgb = np.pad(tote.data()["rgb"], ((0, below), (0, beside), (0, 0)))
        truth = np.divide(mask_box(tote.true_mask(tote.BOOK)), np.tile(rgb.shape[1::-1], 2))
        assert box_ious(truth, detector.detect(rgb).best(EFFORT.open_boxes)).max() > 0.6


def test_eight_bits_change_an_embedding_but_little(siglip_reference):
    image = ImageEncoder(Runtime(ModelSettings(backend="cpu")), SIGLIP).encode(tote.data()["rgb"])
    assert 0.99 < image @ siglip_reference.image_embeds[0].numpy() < 0.9999


def test_people_are_boxed_where_they_are_whatever_the_images_shape(runtime):
    photo, detector = imgviz.data.voc(), Detector(runtime, NAMES.detector, EFFORT.detector_px)
    people = photo["bboxes"][photo["labels"] == list(photo["class_names"]).index("person")]
    truth = max(people[:, [1, 0, 3, 2]], key=lambda box: np.prod(box[2:] - box[:2]))
    for below, beside in ((0, 0), (0, 250), (250, 0)):
        rgb = np.pad(photo["rgb"], ((0, below), (0, beside), (0, 0)))
        found = [d for d in detector.detect(rgb, 0.8) if d.label == "person"]
        assert min(np.abs(d.box * np.tile(rgb.shape[1::-1], 2) - truth).max() for d in found) < 50
