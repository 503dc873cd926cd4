@echo off
rem Double-click this to start Pinochle Tutor. Closing its window stops it.
setlocal
title Pinochle Tutor
pushd "%~dp0"
if not exist start.py goto zipped
set "PATH=%PATH%;%USERPROFILE%\.local\bin"

rem Each is run, not just looked for: Windows has a "python" that only opens the Store.
set "RUN=uv run"
uv --version >nul 2>&1 && goto run
for %%V in (3.14 3.13 3.12 3.11 3) do (
    set "RUN=py -%%V"
    py -%%V -c "pass" >nul 2>&1 && goto run
)
set "RUN=python"
python -c "pass" >nul 2>&1 && goto run

echo Pinochle Tutor needs a free program called uv, which fetches everything else.
echo To install it, open Terminal or PowerShell from the Start menu, and type:
echo.
echo     winget install astral-sh.uv
echo.
echo Other ways are at https://docs.astral.sh/uv/ . Then double-click this file again.
goto failed

:zipped
echo This file is still inside the zip. Right-click the zip, choose Extract All, and start it from there.
goto failed

:run
%RUN% start.py %*
if not errorlevel 1 exit /b 0

:failed
pause
exit /b 1
