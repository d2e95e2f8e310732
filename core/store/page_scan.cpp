#include "store/page_scan.h"

#include <QMap>
#include <QSet>

// The layout is that of SQLite's documented file format.
namespace parma {
namespace {

constexpr qint64 pageSize = 4096;

/// Reads big-endian numbers and bytes in turn. Past the end there are only zeros.
class PageCursor {
public:
    PageCursor(const QByteArray& bytes, qint64 at) : m_bytes(bytes), m_at(at) {}

    qint64 at() const { return m_at; }
    qint64 number(int width) {
        qint64 value = 0;
        for (; width > 0; --width, ++m_at)
            value = value << 8 | (m_at < m_bytes.size() ? quint8(m_bytes[m_at]) : 0);
        return value;
    }
    qint64 varint() {
        constexpr int longest = 5; // nothing in a saga needs more
        qint64 value = 0;
        for (qint64 count = 0, byte = 0x80; count < longest && byte >= 0x80; ++count) {
            byte = number(1);
            value = value << 7 | (byte & 0x7f);
        }
        return value;
    }
    QByteArray bytes(qint64 count) { return m_bytes.mid(std::exchange(m_at, m_at + count), count); }

private:
    const QByteArray& m_bytes;
    qint64 m_at;
};

qint64 startOfPage(qint64 page) {
    return (page - 1) * pageSize;
}

/// They may still hold steps that were undone and played over.
QSet<qint64> freePages(const QByteArray& file) {
    PageCursor header(file, 32);
    qint64 trunk = header.number(4);
    const qint64 count = header.number(4);
    QSet<qint64> pages;
    while (trunk > 0 && !pages.contains(trunk)) {
        pages << trunk;
        PageCursor list(file, startOfPage(trunk));
        trunk = list.number(4);
        for (qint64 left = std::min(list.number(4), pageSize / 4); left > 0; --left)
            pages << list.number(4);
    }
    return pages.size() == count ? pages : QSet<qint64>();
}

/// What does not fit in the cell's own page runs on through a chain of others.
QByteArray payloadAt(const QByteArray& file, PageCursor& cell, qint64 size) {
    constexpr qint64 most = pageSize - 35;
    constexpr qint64 least = (pageSize - 12) * 32 / 255 - 23;
    if (size <= most)
        return cell.bytes(size);
    const qint64 fitting = least + (size - least) % (pageSize - 4);
    QByteArray payload = cell.bytes(fitting <= most ? fitting : least);
    QSet<qint64> seen;
    for (qint64 page = cell.number(4); page > 0 && payload.size() < size && !seen.contains(page);) {
        seen << page;
        PageCursor overflow(file, startOfPage(page));
        page = overflow.number(4);
        payload += overflow.bytes(std::min(size - payload.size(), pageSize - 4));
    }
    return payload;
}

/// Each is null, a number or bytes.
QVariantList columnsIn(const QByteArray& payload) {
    constexpr int mostColumns = 5;
    PageCursor types(payload, 0);
    const qint64 typesEnd = types.varint();
    PageCursor values(payload, typesEnd);
    QVariantList columns;
    while (types.at() < typesEnd && columns.size() < mostColumns) {
        const qint64 type = types.varint();
        if (type >= 12)
            columns << values.bytes((type - 12) / 2);
        else if (type == 8 || type == 9)
            columns << type - 8;
        else
            columns << (type >= 1 && type <= 4 ? values.number(int(type)) : QVariant());
    }
    return columns;
}

} // namespace

Remains scanPages(const QByteArray& file) {
    constexpr int tableLeaf = 13;
    const QSet<qint64> unused = freePages(file);
    Remains remains;
    QMap<qint64, StoredRow> rows;
    for (qint64 page = 2; startOfPage(page) < file.size(); ++page) {
        const qint64 start = startOfPage(page);
        if (unused.contains(page) || PageCursor(file, start).number(1) != tableLeaf)
            continue;
        PageCursor offsets(file, start + 8);
        for (qint64 left = std::min(PageCursor(file, start + 3).number(2), pageSize / 64); left > 0;
             --left) {
            PageCursor cell(file, start + offsets.number(2));
            const qint64 size = cell.varint();
            const qint64 number = cell.varint();
            const QVariantList columns = columnsIn(payloadAt(file, cell, size));
            const QString checksum = columns.value(2).toString();
            if (columns.size() == 3 && !columns[0].isValid() && !rows.contains(number))
                rows[number] = {number, columns[1].toByteArray(), checksum};
            else if (page == 2 && remains.head.checksum.isEmpty())
                remains.head = {columns.value(0).toInt(), columns.value(1).toInt(), checksum,
                                columns.value(3).toString(), columns.value(4).toByteArray()};
        }
    }
    remains.rows = rows.values();
    return remains;
}

} // namespace parma
