# For CUDA, replace pytorch-cpu with pytorch-gpu. The scripts use it where they find it.
name: candor
channels: [conda-forge]
dependencies:
  - python=3.12
  - pytorch-cpu=2.10.0
  - onnx=1.21.0
  - onnxscript=0.5.6
  - numpy=2.5.4
  - scikit-learn=1.9.1
  - lightgbm=4.7.0
  - onnxmltools=1.16.0
  - spacy=3.8.16
  - spacy-model-en_core_web_lg=3.8.0
  - transformers=5.17.0
  - mypy=1.20.0
  - ruff=0.16.9
