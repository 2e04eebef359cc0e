@echo off
setlocal
where /q py
if errorlevel 1 (set "SHEETAPP_PYTHON=python") else (set "SHEETAPP_PYTHON=py -3")
%SHEETAPP_PYTHON% "%~dp0run" %*
