# conda env create && conda activate arcade-course-kit && pip install .
name: arcade-course-kit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - anywidget>=0.9.18,<1
  - cloudpickle>=3
  - filelock>=3.13
  - ipycanvas>=0.14.3,<0.15
  - ipyevents>=2.0.4,<3
  - ipykernel>=6.29,<7.5
  - ipywidgets>=8.1,<9
  - jinja2>=3.1
  - jupyterlab>=4.3,<5
  - matplotlib-base>=3.8
  - nbformat>=5.9
  - nbval>=0.11
  - numpy>=1.26
  - pillow>=10.3
  - pip
  - platformdirs>=4
  - typer>=0.16
