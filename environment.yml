# For Binder, with postBuild. Or by hand:
#   conda env create && conda activate arcade-course-kit && pip install .
# Binder's own image has older JupyterLab, Notebook and ipykernel, so all three are pinned here.
name: arcade-course-kit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - anywidget>=0.9.18,<1
  - cloudpickle>=3,<3.2
  - cryptography>=42
  - filelock>=3.13
  - ipycanvas>=0.14.3,<0.15
  - ipyevents>=2.0.4,<3
  - ipykernel>=7.1,<7.5
  - ipython>=8.14
  - ipywidgets>=8.1,<9
  - jinja2>=3.1
  - jupyterlab>=4.6,<5
  - matplotlib-base>=3.8
  - nbformat>=5.9
  - nbval>=0.11
  - notebook>=7.6,<8
  - numpy>=1.26
  - packaging>=23
  - pillow>=10.3
  - pip
  - platformdirs>=4
  - psutil>=5.9
  - pydantic>=2.7
  - pyyaml>=6
  - rich>=13
  - typer>=0.16
  - pip:
      - chardet>=7.7,<8 # newer than conda-forge's
