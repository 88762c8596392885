"""What the ONNX parser of TensorRT 10.3 accepts, for the operators that our graphs may use.

The facts are those of onnx-tensorrt 10.1's operator table and importers, and of TensorRT 10.3's
headers. Its changelog takes nothing away between the two. Look an operator up before adding it.
"""

import onnx
from onnx import TensorProto

from scene_llm_ros.runtime.tensorrt.half import element_types

FLOATS = {TensorProto.FLOAT, TensorProto.FLOAT16}
NUMBERS = FLOATS | {TensorProto.INT32, TensorProto.INT64}
BOOL = {TensorProto.BOOL}
GROUPS = (
    (FLOATS, "BatchNormalization Conv ConvTranspose Cos CumSum Erf Exp Gemm LayerNormalization"),
    (FLOATS, "Log MatMul MaxPool Pow Resize Sigmoid Sin Softmax Sqrt Tanh"),
    (NUMBERS, "Add Div Equal Greater GreaterOrEqual Less Max Min Mod Mul Neg Pad Relu Sub"),
    (NUMBERS, "ReduceL2 ReduceMax ReduceMean ReduceSum ScatterND"),
    (NUMBERS, "Clip"),  # the table lists only floats, but the importer has a path for integers
    (NUMBERS - {TensorProto.FLOAT16}, "Range"),  # and here it asks for more than the table does
    (NUMBERS | BOOL, "Cast Concat ConstantOfShape Expand Flatten Gather GatherElements Identity"),
    (NUMBERS | BOOL, "OneHot Reshape Shape Slice Split Squeeze Tile Transpose Unsqueeze Where"),
    (BOOL, "And Not Or"),
)
TYPES = {operator: kinds for kinds, names in GROUPS for operator in names.split()}
OPSETS = range(9, 21)
# Inputs, by index, that must be initializers. Most are axes.
CONSTANT_INPUTS = {
    "CumSum": 1,
    "OneHot": 1,
    "ReduceSum": 1,
    "Slice": 3,
    "Squeeze": 1,
    "Unsqueeze": 1,
}
# Inputs that are shapes, and the operators that may compute those from constants and other shapes.
SHAPE_INPUTS = {
    "ConstantOfShape": (0,),
    "Expand": (1,),
    "Pad": (1,),
    "Range": (0, 1, 2),
    "Reshape": (1,),
    "Resize": (2, 3),
    "Slice": (1, 2, 4),
    "Split": (1,),
    "Tile": (1,),
}
SHAPE_OPERATORS = {
    *("Add", "Cast", "Concat", "ConstantOfShape", "Div", "Equal", "Gather", "Identity", "Mod"),
    *("Mul", "Reshape", "Shape", "Slice", "Squeeze", "Sub", "Transpose", "Unsqueeze", "Where"),
}
ALLOWED_ATTRIBUTES = {
    ("MaxPool", "dilations"): ([1, 1],),
    ("Resize", "antialias"): (0,),
    ("Resize", "mode"): (b"nearest", b"linear"),
    ("Resize", "coordinate_transformation_mode"): (
        *(b"align_corners", b"asymmetric", b"half_pixel", b"pytorch_half_pixel"),
    ),
    ("ScatterND", "reduction"): (),
}


def refusals(model):
    """One line for each thing that the parser would not take."""
    found = [
        f"opset {opset.domain} {opset.version}"
        for opset in model.opset_import
        if opset.domain or opset.version not in OPSETS
    ]
    types, constants = element_types(model), {tensor.name for tensor in model.graph.initializer}
    for node in model.graph.node:
        found += [f"{node.op_type} {fault}" for fault in _faults(node, types, constants)]
    return found + _shape_faults(model.graph)


def _faults(node, types, constants):
    if node.domain or node.op_type not in TYPES:
        yield "is not supported"
        return
    data = types.get(node.input[1 if node.op_type == "Where" else 0])
    if data not in TYPES[node.op_type] or types.get(node.output[0]) not in NUMBERS | BOOL:
        yield "has a type that is not supported"
    # A strongly typed network converts nothing by itself.
    if len({types.get(name) for name in node.input} & FLOATS) > 1:
        yield "mixes FP16 and FP32"
    index = CONSTANT_INPUTS.get(node.op_type, len(node.input))
    if not constants.issuperset(filter(None, node.input[index : index + 1])):
        yield f"needs an initializer as input {index}"
    if node.op_type in ("LayerNormalization", "MaxPool") and len(node.output) > 1:
        yield "has more than one output"
    for attribute in node.attribute:
        allowed = ALLOWED_ATTRIBUTES.get((node.op_type, attribute.name))
        if allowed is not None and onnx.helper.get_attribute_value(attribute) not in allowed:
            yield f"cannot have that {attribute.name}"


def _shape_faults(graph):
    shapes, faults = set(), []
    for node in reversed(graph.node):
        indices = SHAPE_INPUTS.get(node.op_type, ())
        shapes.update(name for index, name in enumerate(node.input) if index in indices)
        if shapes.intersection(node.output) and node.op_type != "Shape":
            shapes.update(node.input)
            if node.op_type not in SHAPE_OPERATORS:
                faults.append(f"{node.op_type} cannot be used to compute a shape")
    return faults + [f"{v.name} decides a shape" for v in graph.input if v.name in shapes]
