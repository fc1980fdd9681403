from bokbulbok.messages import Message


class PhotoText(Message):
    FOUND = (
        "{progress}{file}: 복권 {count}장을 찾았습니다.",
        "{progress}{file}: {count} {count:slip/slips} found.",
    )
    FOUND_AGAIN = (
        "{progress}{file}: 복권 {count}장을 찾았습니다. ({repeats}장은 앞의 사진과 중복)",
        "{progress}{file}: {count} {count:slip/slips} found ({repeats} already seen).",
    )
    PLACE = (
        "{file}, 왼쪽에서 {across}%, 위에서 {down}% 지점",
        "{file}, {across}% from the left and {down}% from the top",
    )
    PENSION = "연금복권은 확인하지 않습니다: {place}", "Skipped a pension lottery slip: {place}"
    UNREADABLE = "사진에 읽을 수 없는 QR 코드가 있습니다.", "A QR code in a photo cannot be read."
    NO_SLIP = "사진에서 로또 복권을 찾지 못했습니다: {file}", "No Lotto slip was found in {file}."
    TAKE_AGAIN = (
        "QR 코드가 가려지지 않게, 밝은 곳에서 더 가까이 다시 찍어 주세요.",
        "Take it again from closer, in good light, with the whole QR code in view.",
    )
    DAMAGED = "사진이 손상되어 열 수 없습니다: {file}", "The photo is damaged or unreadable: {file}"
    TOO_LARGE = (
        "사진이 {most}메가픽셀을 넘습니다: {file}",
        "The photo is over {most} megapixels: {file}",
    )
    EMPTY_FOLDER = "폴더에 사진이 없습니다: {file}", "This folder holds no photos: {file}"
    BOUGHT_ONLINE = (
        "인터넷으로 산 복권에는 QR 코드가 없습니다. 화면의 글을 복사해 넣어 주세요.",
        "A ticket bought online has no code, so copy its text instead.",
    )
    NONE_FOUND = "{progress}{file}: 복권을 찾지 못했습니다.", "{progress}{file}: no slip found."
