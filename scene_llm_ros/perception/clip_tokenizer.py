"""CLIP's tokenizer, for a model that is published without a `tokenizer.json`."""

from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers, processors

from scene_llm_ros.errors import ModelError, one_line
from scene_llm_ros.runtime.hub import Model

START, END = "<|startoftext|>", "<|endoftext|>"
PIECE = r"'(?:[stmd]|re|ve|ll)|\p{L}+|\p{N}|[^\s\p{L}\p{N}]+"  # a suffix, word, digit or signs


def clip_tokenizer(model: Model, most_tokens: int) -> Tokenizer:
    vocabulary, merges = (str(model.folder / name) for name in ("vocab.json", "merges.txt"))
    try:
        pairs = models.BPE.from_file(vocabulary, merges, unk_token=END, end_of_word_suffix="</w>")
    except Exception as error:  # tokenizers raises nothing narrower
        raise ModelError(f"The tokenizer of {model.name} is damaged: {one_line(error)}.") from error
    tokenizer = Tokenizer(pairs)
    tokenizer.normalizer = normalizers.Sequence([normalizers.NFC(), normalizers.Lowercase()])
    split = pre_tokenizers.Split(Regex(PIECE), "removed", invert=True)
    as_bytes = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([split, as_bytes])
    tokenizer.post_processor = processors.TemplateProcessing(
        f"{START} $A {END}",
        special_tokens=[(own, tokenizer.token_to_id(own)) for own in (START, END)],
    )
    tokenizer.enable_truncation(most_tokens)
    return tokenizer
