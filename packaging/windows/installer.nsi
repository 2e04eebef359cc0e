; The Windows installer: for one user, with no administrator. installer.py gives it
; VERSION, BUNDLE, ICON and OUTPUT.

Name Sheetapp
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
!define /ifndef COMPRESSOR "/SOLID lzma"
SetCompressor ${COMPRESSOR}
BrandingText "Sheetapp ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Sheetapp"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Sheetapp
VIAddVersionKey FileDescription "Sheetapp installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The games belong to their authors."

!define APP "$INSTDIR\Sheetapp.exe"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Sheetapp.File"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sheetapp"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TITLE "Install Sheetapp ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "Sheetapp is a character sheet for five tabletop games.$\n$\n\
    It is installed for you alone, in place of any earlier version. \
    Your characters and their history stay as they are."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Sheetapp is installed"
!define MUI_FINISHPAGE_TEXT "It is in the Start menu, and under Open with for a character's file."
!define MUI_FINISHPAGE_RUN "${APP}"
!define MUI_FINISHPAGE_RUN_TEXT "Open Sheetapp"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the app. Your characters, \
    their history and your settings stay where they are."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets no one write to a running program. Ending it could lose what was just typed.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION \
            "Sheetapp is running. Close it, and then choose Retry." /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; By name, so that a file which someone saved beside the app stays.
!macro RemoveApp
    !insertmacro WaitUntilClosed Sheetapp.exe
    !insertmacro WaitUntilClosed sheetapp-cli.exe
    ${If} ${FileExists} "${APP}"
        RMDir /r "$INSTDIR\_internal"
    ${EndIf}
    Delete "$INSTDIR\sheetapp-cli.exe"
    Delete "$INSTDIR\THIRD-PARTY-LICENCES.txt"
    Delete "${APP}"
!macroend

!macro TellExplorerOfFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section Install
    !insertmacro RemoveApp
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"

    SetOutPath "$DOCUMENTS" ; where the shortcut starts
    CreateShortcut "$SMPROGRAMS\Sheetapp.lnk" "${APP}"

    ; Windows types a file by its last suffix, so Sheetapp is offered for JSON, and does not claim it.
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Sheetapp character or campaign"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${APP},0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open" FriendlyAppName Sheetapp
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${APP}" "%1"'
    WriteRegStr HKCU "${CLASSES}\.json\OpenWithProgids" "${FILE_TYPE}" ""
    !insertmacro TellExplorerOfFileTypes

    WriteRegStr HKCU "${ENTRY}" DisplayName Sheetapp
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${APP},0"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveApp
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Sheetapp.lnk"
    DeleteRegValue HKCU "${CLASSES}\.json\OpenWithProgids" "${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro TellExplorerOfFileTypes
SectionEnd
